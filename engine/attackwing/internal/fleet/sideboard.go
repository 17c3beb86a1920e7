package fleet

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	sideboardPenalty = &engine.Option{
		Name: "sideboard penalty", Values: []string{"waived", "paid"},
		Summary: "Whether an upgrade in the Deadlock sideboard pays the faction penalty.",
	}
	sideboardUniques = &engine.Option{
		Name: "sideboard uniques", Values: []string{"shared", "separate"},
		Summary: "Whether a unique card on the ship bars its twin from the Deadlock sideboard.",
	}
)

var (
	sideboardRule = book.Add(engine.Rule{
		ID: "aw.fleet.sideboard", Kind: engine.Prohibition, Standing: engine.Community, Source: "Reinforcements Sideboard resource card",
		Summary: "Unless a mission grants one, a sideboard needs the Reinforcements Sideboard resource, and holds at most 20 SP.",
	})
	deadlockSideboard = book.Add(engine.Rule{
		ID: "aw.deadlock.sideboard", Kind: engine.Prohibition, Standing: engine.Printed, Source: deadlockSource + "Set Up",
		Summary: "The Federation player, and no other, keeps a sideboard of at most 25 SP of upgrades.",
		Options: []*engine.Option{sideboardPenalty, sideboardUniques},
	})
)

const (
	reinforcements                        = "Reinforcements Sideboard"
	reinforcementsPoints, alternatePoints = 20, 25
)

func (j judge) priceSideboard() {
	f := j.fleet
	for i := range f.Sideboard {
		e := &f.Sideboard[i]
		e.terms = terms{base: e.Card.Cost, doubtful: e.Card.Building.UnknownPrice || e.Card.Building.Formula != cards.PrintedCost}
		if j.roster.Mission == Deadlock && f.Lead >= 0 && j.roster.readings.Switched(sideboardPenalty) {
			e.terms.penalty = j.penalty(f.Ships[f.Lead].Host(), e.Card)
		}
		e.settle(false)
	}
}

func (j judge) sideboard() {
	f := j.fleet
	if len(f.Sideboard) == 0 {
		return
	}
	rule, unknown := sideboardRule, f.resource(hidesSlots)
	if j.roster.Mission == Deadlock {
		rule = deadlockSideboard
	}
	switch {
	case j.roster.Mission == Deadlock && f.Side == cards.Federation:
		j.sideboardLimit(rule, alternatePoints)
	case f.resource(func(c *cards.Card) bool { return c.Name == reinforcements }) != nil:
		j.sideboardLimit(sideboardRule, reinforcementsPoints)
	case unknown != nil:
		j.at(f.Sideboard[0].Line).Unverified(sideboardRule, "%s keeps a sideboard, and it is not known whether %s allows one", f.Player, unknown.Name)
	case j.ref.Forbids(rule, true):
		j.at(f.Sideboard[0].Line).Illegal(rule, "%s keeps a sideboard but is allowed none: it needs the Federation side in Deadlock, or the %s resource",
			f.Player, reinforcements)
	}
}

func (j judge) sideboardLimit(rule *engine.Rule, most int) {
	f := j.fleet
	var total Price
	for i := range f.Sideboard {
		total.add(f.Sideboard[i].Price)
	}
	if !j.ref.Forbids(rule, !total.Unsure && total.Cost > most) {
		return
	}
	var bill bill
	for i := range f.Sideboard {
		bill.add(&f.Sideboard[i], most)
	}
	j.at(bill.line).Illegal(rule, "%s's sideboard costs %d SP but may cost at most %d: %s", f.Player, total.Cost, most, bill.String()).Citing(bill.rules...)
}
