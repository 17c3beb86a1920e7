package few

import (
	"slices"
	"testing"
)

func TestPreferNeverLeavesNothing(t *testing.T) {
	even := func(n int) bool { return n%2 == 0 }
	for _, test := range []struct{ candidates, want []int }{
		{[]int{1, 2, 3, 4}, []int{2, 4}},
		{[]int{1, 3}, []int{1, 3}},
		{[]int{1}, []int{1}},
	} {
		if got := Prefer(slices.Clone(test.candidates), even); !slices.Equal(got, test.want) {
			t.Errorf("of %v it kept %v, want %v", test.candidates, got, test.want)
		}
	}
}

func TestRefillCopiesIntoTheRoom(t *testing.T) {
	room, from := []int{7, 8, 9}, []int{1, 2}
	got := Refill(room, from)
	if !slices.Equal(got, from) || &got[0] != &room[0] {
		t.Errorf("got %v, and the room holds %v", got, room)
	}
}
