package regress

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"example.com/umpire/engine"
)

func stored(accounts ...*account) []byte {
	text := []byte(magic + "1\n")
	for _, a := range accounts {
		text = append(text, a.encode()...)
	}
	return append(text, "\n"+lastLine+"\n"...)
}

func madeUp(facts ...engine.Fact) *account {
	return &account{
		heading: heading{name: `a "b".game`, line: 3, title: "x\ny", game: "Attack Wing", digest: "00ff"},
		steps: []step{
			{line: 3, text: "(set-up)"},
			{line: 9, text: "Fina evades", facts: facts, rules: []engine.RuleID{"a.b"}, findings: []ruling{{kind: "illegal", rule: "a.b", because: []engine.RuleID{"a.c"}}}},
			{line: 9, text: "(end of the log)"},
		},
		verdict: engine.VerdictIllegal, result: "unfinished",
	}
}

func TestAnyNameSurvivesTheBaseline(t *testing.T) {
	names := rapid.StringOf(rapid.SampledFrom([]rune("a :=\"\\\n|!é\u00a0")))
	for seed := range 300 {
		want := madeUp(engine.Fact{Subject: names.Example(seed), Aspect: names.Example(seed + 1000), Value: names.Example(seed + 2000)})
		text := stored(want)
		b, err := readBaseline("", bytes.NewReader(text), int64(len(text)))
		if err != nil {
			t.Fatal(err)
		}
		got, err := b.account(b.entries[0])
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(account{}, heading{}, step{}, ruling{}), cmpopts.EquateEmpty()); diff != "" || err != nil {
			t.Fatalf("%v\n%s", err, diff)
		}
	}
}

func TestAnAspectAddedLaterIsNoDifference(t *testing.T) {
	shields := engine.Fact{Subject: "Fina", Aspect: "shields", Value: "2"}
	was, now := madeUp(shields), madeUp(shields, engine.Fact{Subject: "Fina", Aspect: "mood", Value: "grim"})
	if d := diverge(was, now, func(aspect string) bool { return aspect == "shields" }); d != nil {
		t.Errorf("got %+v", d)
	}
	d := diverge(was, now, func(string) bool { return true })
	if d == nil || d.Line != 9 || !slices.Equal(d.Diff, []string{"+ Fina: mood = grim"}) {
		t.Errorf("once both know the aspect: got %+v", d)
	}
}

func TestADamagedBaselineIsRefusedWithItsLine(t *testing.T) {
	whole := string(stored(madeUp()))
	for text, want := range map[string]string{
		"":                    "base:1: the baseline is cut short",
		"game: Attack Wing\n": "base:1: this is not an Umpire baseline",
		magic + "2\n":         `base:1: the baseline is in format "2"`,
		whole[:len(whole)/2]:  "cut short",
		strings.Replace(whole, "9 | Fina", "9 / Fina", 1): "base:5: this line",
	} {
		b, err := readBaseline("base", strings.NewReader(text), int64(len(text)))
		if err == nil {
			_, err = b.account(b.entries[0])
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzBaseline(f *testing.F) {
	f.Add(stored(madeUp(engine.Fact{Subject: "a: b", Aspect: "c", Value: "d"})))
	f.Fuzz(func(t *testing.T, text []byte) {
		b, err := readBaseline("", bytes.NewReader(text), int64(len(text)))
		if err != nil {
			return
		}
		for _, e := range b.entries {
			if a, err := b.account(e); err == nil && diverge(a, a, func(string) bool { return true }) != nil {
				t.Fatal("an account differs from itself")
			}
		}
	})
}
