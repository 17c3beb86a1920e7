package engine_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/umpire/engine"
)

func TestOneSentenceDrawsOneIllegalFinding(t *testing.T) {
	ref := engine.NewReferee()
	ref.Begin(3)
	ref.Acting("Home")
	ref.Illegal(noDebt, "Home owes %d", 2)
	ref.Illegal(guessed, "Home guessed")
	ref.Begin(4)
	ref.Illegal(noDebt, "Someone owes more.")

	want := []engine.Finding{
		{
			Line: 3, Kind: engine.Illegal, Rule: noDebt.ID, Because: []engine.RuleID{guessed.ID}, Message: "Home owes 2.",
			Player: "Home", Caveat: "sums.guessed is our reading, not a printed rule.",
		},
		{Line: 4, Kind: engine.Illegal, Rule: noDebt.ID, Because: []engine.RuleID{}, Message: "Someone owes more."},
	}
	if diff := cmp.Diff(want, ref.Findings()); diff != "" {
		t.Error(diff)
	}
}

func TestARuleSwitchedOffHasNoForce(t *testing.T) {
	without := engine.NewReferee(noDebt)
	for name, ref := range map[string]*engine.Referee{"the referee": without, "an aside": without.Aside()} {
		ref.Unverified(noDebt, "Nobody can tell")
		if ref.Applies(noDebt) || ref.Forbids(noDebt, true) || len(ref.Findings()) > 0 {
			t.Errorf("%s still enforces the rule: %v", name, ref.Findings())
		}
		if !ref.Forbids(guessed, true) {
			t.Errorf("%s ignores another rule too", name)
		}
	}
}

func TestLegalPlayExercisesARuleWithoutApplyingIt(t *testing.T) {
	ref := engine.NewReferee()
	ref.Forbids(noDebt, false)
	ref.Ignores(guessed)
	if consulted := ref.Consulted(); !consulted.Has(noDebt) || consulted.Has(guessed) || len(ref.Applied()) > 0 {
		t.Errorf("consulted %v, applied %v", consulted, ref.Applied())
	}
}

func TestATallyExplainsTheTermsInForce(t *testing.T) {
	ref := engine.NewReferee(guessed)
	var dice engine.Tally
	dice.Start(1, "to begin with")
	dice.Add(ref, guessed, +5, "by a guess")
	dice.AddSince(ref, noDebt, -2, "in debt", 8)
	if got, want := dice.Explain(), "1 to begin with, -2 in debt (since line 8)"; got != want || dice.Total() != 0 {
		t.Errorf("got %d: %q, want 0: %q", dice.Total(), got, want)
	}
}
