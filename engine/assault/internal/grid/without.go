package grid

import "slices"

// Features is a set of the things printed on a map that a rule gives meaning to.
type Features uint8

// The features. The terrain ones cover both spaces and edges.
const (
	DifficultTerrain Features = 1 << iota
	ImpassableTerrain
	BlockingTerrain
	Walls
	ClosedDoors
	allFeatures = 1<<iota - 1
)

var (
	terrainFeatures = [...]Features{Difficult: DifficultTerrain, Impassable: ImpassableTerrain, Blocking: BlockingTerrain}
	barrierFeatures = [...]Features{ImpassableEdge: ImpassableTerrain, BlockingEdge: BlockingTerrain, Wall: Walls, Doorway: ClosedDoors}
)

// Without returns the map as it is when the rules for some features are switched off. Its border stays a wall.
func (m *Map) Without(features Features) *Map {
	if features &= m.features; features == 0 {
		return m
	}
	slot := &m.memo.variants[features]
	if known := slot.Load(); known != nil {
		return known
	}
	plain := &Map{Name: m.Name, Width: m.Width, Height: m.Height, Zones: m.Zones, Points: m.Points, interior: m.interior}
	// A door that blocks nothing can still be stood beside, so what is known of the doors carries over.
	plain.doors, plain.cells = slices.Clone(m.doors), slices.Clone(m.cells)
	for i, c := range plain.cells {
		if terrainFeatures[c.terrain]&features != 0 {
			c.terrain = Normal
		}
		plain.cells[i] = cell{terrain: c.terrain, north: c.north.without(features), west: c.west.without(features), beside: c.beside}
	}
	plain.survey()
	slot.Store(plain)
	return plain
}

func (s side) without(features Features) side {
	if barrierFeatures[s.barrier]&features != 0 {
		return side{}
	}
	return s
}
