package grid

import "sync/atomic"

// distanceBudget bounds the distances that one map remembers. The built-in maps fit under it with every door setting.
const distanceBudget = 1 << 22

// A memo holds what a map has worked out so far. Entries are pure functions of their keys,
// so goroutines that race to fill one agree, and no lock is needed.
type memo struct {
	distances []atomic.Pointer[distances]          // by door setting, then by origin; settings may share a slot
	settings  Doors                                // the doors that choose the slot
	sight     []atomic.Pointer[sightTable]         // by origin, with every door open
	variants  [allFeatures + 1]atomic.Pointer[Map] // by the features left out
	outline   atomic.Pointer[outline]
}

// distances are the counts of spaces from one origin to every cell.
type distances struct {
	closed Doors
	to     []uint16
}

// A sightTable holds, for every cell, two sets of the sightLines to it from one origin: in the low half those that
// are known to be blocked, and in the high half those known to be clear.
type sightTable []atomic.Uint32

const clearHalf = 16

func (mo *memo) init(cells, doors int) {
	for doors > 0 && cells*cells > distanceBudget>>doors {
		doors--
	}
	mo.settings = 1<<doors - 1
	mo.distances = make([]atomic.Pointer[distances], cells<<doors)
	mo.sight = make([]atomic.Pointer[sightTable], cells)
}

// distancesFrom returns the count of spaces from s to every cell.
func (m *Map) distancesFrom(s Space, closed Doors) []uint16 {
	closed &= m.AllDoors()
	slot := &m.memo.distances[int(closed&m.memo.settings)*len(m.cells)+m.index(s)]
	if known := slot.Load(); known != nil && known.closed == closed {
		return known.to
	}
	counted := &distances{closed, m.countFrom(s, closed)}
	slot.Store(counted)
	return counted.to
}

// sightBetween returns what is known so far of the lines between two spaces of the map.
func (m *Map) sightBetween(a, b Space) *atomic.Uint32 {
	slot := &m.memo.sight[m.index(a)]
	table := slot.Load()
	if table == nil {
		table = new(make(sightTable, len(m.cells)))
		slot.Store(table)
	}
	return &(*table)[m.index(b)]
}

// openLines drops lines from the front of a set until the first is clear on an empty board with every door open.
// Each is traced only when it is first needed, since most questions are settled by one line of the sixteen.
func (m *Map) openLines(a, b Space, lines sightLines) sightLines {
	if !m.Has(a) || !m.Has(b) {
		return 0
	}
	entry := m.sightBetween(a, b)
	known := entry.Load()
	for lines &^= sightLines(known); lines != 0; lines = lines.rest() {
		first := uint32(lines &^ lines.rest())
		if known&(first<<clearHalf) != 0 {
			break
		}
		if t := (tracer{m: m, from: a, to: b}); t.clear(lines) {
			entry.Or(first << clearHalf)
			break
		}
		entry.Or(first)
	}
	return lines
}
