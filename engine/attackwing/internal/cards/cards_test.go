package cards

import (
	"slices"
	"testing"

	"example.com/umpire/engine/attackwing/internal/geometry"
)

func TestEveryAbilityHasItsCard(t *testing.T) {
	for ability := Unmodelled + 1; ability < Abilities; ability++ {
		if WithAbility(ability) == nil {
			t.Errorf("no card has ability %d", ability)
		}
	}
}

func TestCardsAreWhole(t *testing.T) {
	ids := map[string]bool{}
	for _, card := range BuiltIn() {
		if ids[card.SpaceDock] || card.SpaceDock == "" || card.Utopia == "" || card.Faction == NoFaction {
			t.Errorf("%s lacks a faction or ids of its own", card.Name)
		}
		ids[card.SpaceDock] = true
		if card.Kind == Weapon && (card.Attack == 0 || card.Range == 0) {
			t.Errorf("%s lacks dice or range", card.Name)
		}
		if card.Kind != Ship {
			continue
		}
		// Ships of these packs are priced at twice the sum of their four values.
		if want := 2 * (card.Attack + card.Agility + card.Hull + card.Shields); card.Cost != want {
			t.Errorf("%s costs %d, and its values give %d", card.Name, card.Cost, want)
		}
		dial := card.Class.Dial.AppendManeuvers(nil)
		if len(dial) == 0 || slices.ContainsFunc(dial, func(m geometry.Maneuver) bool { return !m.HasTemplate() }) {
			t.Errorf("%s has the dial %v", card.Name, dial)
		}
	}
}

func TestDial(t *testing.T) {
	for m, want := range map[geometry.Maneuver]Colour{
		{Speed: 3, Bearing: geometry.Straight}: Green, {Speed: 3, Bearing: geometry.SpinRight}: White, {Speed: 4, Bearing: geometry.SpinLeft}: Red,
		{Speed: 1, Bearing: geometry.BankLeft}: NotOnDial, {Speed: 7}: NotOnDial, {Speed: -1}: NotOnDial,
	} {
		if got := BorgSphere.Dial.Colour(m); got != want {
			t.Errorf("a Sphere's %s is %s, want %s", m, got, want)
		}
	}
}

func TestTheDamageDeckIsComplete(t *testing.T) {
	total := 0
	for face := range Damage(DamageKinds) {
		total += face.Copies()
	}
	if total != DamageDeckSize {
		t.Errorf("the deck has %d cards, want %d", total, DamageDeckSize)
	}
}

func TestEveryFactionHasAFreeCaptain(t *testing.T) {
	for f := QContinuum; f <= MirrorUniverse; f++ {
		if captain := GenericCaptain(f); !captain.Of(f) || captain.Cost != 0 || captain.Skill != 1 || FactionNamed(f.String()) != f {
			t.Errorf("%s has %+v", f, captain)
		}
	}
}

func TestRequirements(t *testing.T) {
	host := Host{Ship: WithAbility(FinaPrime), Captain: WithAbility(Picard)}
	for _, test := range []struct {
		r      Requirement
		words  string
		admits bool
	}{
		{Requirement{Factions: []Faction{Borg, Independent}}, "a Borg or Independent ship", true},
		{Requirement{Factions: []Faction{Federation}}, "a Federation ship", false},
		{Requirement{Classes: []string{"Vidiian"}, MinHull: 5}, "a Vidiian ship with Hull 5 or more", true},
		{Requirement{MaxHull: 4}, "a ship with Hull 4 or less", false},
		{Requirement{Ship: "U.S.S. Voyager"}, "U.S.S. Voyager", false},
		{Requirement{CaptainFactions: []Faction{Federation}}, "a ship with a Federation captain", true},
		{Requirement{Excluded: Federation}, "a ship with no Federation ship or captain card", false},
		{Requirement{Actions: Cloak}, "a ship with Cloak on its Action Bar", false},
	} {
		if words, admits := test.r.String(), test.r.Admits(host); words != test.words || admits != test.admits {
			t.Errorf("%q admits Picard's Fina Prime: %v; want %q, %v", words, admits, test.words, test.admits)
		}
	}
}
