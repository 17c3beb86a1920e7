package engine

import (
	"slices"
	"testing"
)

func TestDifferencesBetweenAForceAndAList(t *testing.T) {
	free, four := 0, 4
	ship := Item{Name: "Fina Prime", Role: "ship", Cost: &four}
	grappler := Item{Name: "Grappler", Role: "upgrade", On: "Fina Prime", Cost: &four}
	for name, c := range map[string]struct {
		force, listed []Item
		want          []string
	}{
		"any order and case":    {[]Item{ship, grappler}, []Item{grappler, {Name: "FINA PRIME", Role: "ship"}}, nil},
		"a second copy":         {[]Item{grappler, grappler}, []Item{grappler}, []string{"Grappler on Fina Prime is not on the list"}},
		"a card left at home":   {[]Item{ship}, []Item{ship, grappler}, []string{"Grappler on Fina Prime is listed but not fielded"}},
		"no deck in the log":    {[]Item{ship}, []Item{ship, {Name: "Force Rush", Role: "command"}}, nil},
		"any generic captain":   {[]Item{{Name: "Vidiian", Role: "captain", Cost: &free}}, []Item{{Name: "Tholian", Role: "captain", Cost: &free}}, nil},
		"a captain with a cost": {[]Item{{Name: "Vidiian Commander", Role: "captain", Cost: &four}}, nil, []string{"Vidiian Commander is not on the list"}},
	} {
		if got := differences(c.force, c.listed); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
