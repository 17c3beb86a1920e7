package grid

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
)

func mustParse(t testing.TB, text string) *Map {
	t.Helper()
	m, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// area reads "B2" or "B2-C3".
func area(name string) Area {
	first, last, isRange := strings.Cut(name, "-")
	if !isRange {
		last = first
	}
	a, okA := ParseSpace(first)
	b, okB := ParseSpace(last)
	if !okA || !okB {
		panic("not an area: " + name)
	}
	return Span(a, b)
}

func areas(names string) []Area {
	var all []Area
	for name := range strings.FieldsSeq(names) {
		all = append(all, area(name))
	}
	return all
}

func figures(side Side, names string) []Figure {
	var all []Figure
	for _, a := range areas(names) {
		all = append(all, Figure{Area: a, Side: side})
	}
	return all
}

func readShared(t *testing.T, name string, into any) {
	t.Helper()
	data, err := os.ReadFile("../../../../../shared/data/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("../shared/data/%s is absent", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatal(err)
	}
}

type pair [2]int

func (p pair) space() Space { return at(p[0], p[1]) }
