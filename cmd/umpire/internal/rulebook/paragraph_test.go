package rulebook

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParagraphsKeepADrawingAndJoinProse(t *testing.T) {
	const description = "  One\n      line.\n\n        A B\n      1 . X\n  After\n  - an item"
	want := []paragraph{{Text: "One line."}, {Text: "  A B\n1 . X", Drawing: true}, {Text: "After"}, {Text: "- an item"}}
	if diff := cmp.Diff(want, paragraphs(description)); diff != "" {
		t.Error(diff)
	}
}
