package cards

import "slices"

var builtIn = slices.Concat(
	pack("Starter Set", starterFederation, starterKlingon, starterRomulan),
	pack("U.S.S. Voyager", voyagerPack),
	pack("Borg Sphere 4270", spherePack),
	pack("Fina Prime", finaPrimePack),
)

func pack(name string, parts ...[]*Card) []*Card {
	all := slices.Concat(parts...)
	for _, card := range all {
		card.Packs = name
	}
	return all
}

// BuiltIn returns every card whose text the engine models. The caller must not change the slice.
func BuiltIn() []*Card { return builtIn }

// WithAbility returns the first built-in card with that text, or nil.
func WithAbility(a Ability) *Card {
	for _, card := range builtIn {
		if card.Ability == a {
			return card
		}
	}
	return nil
}

// GenericCaptain returns the free captain of Skill 1 that commands a faction's ship when no other is named.
func GenericCaptain(f Faction) *Card {
	for _, card := range builtIn {
		if card.Kind == Captain && card.Faction == f && card.Cost == 0 {
			return card
		}
	}
	return &Card{Name: f.String(), Kind: Captain, Faction: f, Skill: 1}
}
