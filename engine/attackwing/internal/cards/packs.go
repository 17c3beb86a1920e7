package cards

import "slices"

var builtIn = slices.Concat(starterFederation, starterKlingon, starterRomulan, voyagerPack, spherePack, finaPrimePack)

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
