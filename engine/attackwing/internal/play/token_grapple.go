package play

import "math/bits"

var (
	secondGrapple = option("second grapple", "What happens when a ship that is grappling one ship grapples another.",
		"replaces the first", "is not made")
	twoGrapples = option("two grapples", "Whether a ship grappled by two others loses two dice.",
		"penalties once", "penalties stack")
	breakFreeRegenerated = option("break free after regenerate",
		"Whether a ship that cannot attack, having regenerated, may still try to break free.", "no", "yes")

	grappleCard = printed("Fina Prime Expansion Pack, Grapple Token")

	oneGrapple = effect("aw.grapple.one-at-a-time", grappleCard,
		"A ship keeps up one grapple at most, so a new one lets the old one go.", secondGrapple)
	grappleAttackDie = effect("aw.grapple.attack-die", grappleCard,
		"A grappled ship attacks with one die fewer, whatever the weapon.", twoGrapples)
	grappleDefenseDie = effect("aw.grapple.defense-die", grappleCard,
		"Being grappled costs a ship one die from each of its defense rolls.", twoGrapples)
	grappleSpeed = prohibition("aw.grapple.speed", grappleCard,
		"A grappled ship cannot plan a maneuver of a speed above 2, in any direction.")
	grappleRange = effect("aw.grapple.range", grappleCard,
		"A grapple outlasts an Activation Phase only if the two ships finish it within Range 1.")
	breakFree = prohibition("aw.grapple.break-free", grappleCard,
		"In place of its attack, a grappled ship may roll as many attack dice as its Primary Weapon value. Two Hits or Criticals free it.",
		breakFreeRegenerated)
	breakFreeUnmodified = prohibition("aw.grapple.break-free-unmodified", grappleCard,
		"Nothing can modify the roll to break free.")
)

const breakFreeSuccesses = 2

var breakFreeRoll = task{rule: breakFree, what: "to break free", sealed: breakFreeUnmodified, rolled: resolveBreakFree}

func init() {
	alias(secondGrapple, synonyms{"replaces the old": "replaces the first", "replace": "replaces the first",
		"keeps the first": "is not made", "not allowed": "is not made", "forbidden": "is not made"}, "new grapple", "grappling a second ship")
	alias(twoGrapples, synonyms{"stacks": "penalties stack", "cumulative": "penalties stack"}, "two red tokens", "grapple penalties")
	alias(breakFreeRegenerated, nil, "break free after regenerating")

	tethers[grapple] = tether{
		name: "grapple", state: "grappled", fullState: "grappled", speed: grappleSpeed, reach: grappleRange,
		single: oneGrapple, dice: (*Match).grapplePenalty,
	}
	extend(&added.combat,
		event((*Match).tryToBreakFree,
			wording{"{ship} (tries|attempts) to break free [(from|of) {target}]", "Gives up the attack to roll against a grapple", "Enterprise tries to break free"}),
	)
	extend(&added.shipFacts,
		fact(isTethered(grapple), giveTether(grapple),
			wording{"{ship}" + mayOrNot + "grappled [by {target}]", "It has a red Grapple token; \"may be\" if nobody measured", "Enterprise is grappled by Fina"},
			also("{target}"+isOrNot+"grappling {ship}")),
	)
}

// grapple gives a ship the red token of another's grapple.
func (m *Match) grapple(holder, s *ship) {
	for other := range m.allShips() {
		if other == s || other.bonds[grapple].by(holder.id) == no || !m.ref.Applies(oneGrapple) {
			continue
		}
		other.tokenTrail.add(oneGrapple)
		s.tokenTrail.add(oneGrapple)
		if m.readings.Switched(secondGrapple) {
			return
		}
		other.bonds[grapple].release(holder.id)
	}
	s.bonds[grapple].tie(holder.id, m.ref.Line())
}

// grapplePenalty takes a grappled ship's die from its attack or its defense.
func (m *Match) grapplePenalty(s *ship, p *pool, defending bool) {
	b := &s.bonds[grapple]
	rule := grappleAttackDie
	if defending {
		rule = grappleDefenseDie
	}
	sure, doubtful := bits.OnesCount32(uint32(b.sure)), bits.OnesCount32(uint32(b.doubtful))
	if !m.readings.Switched(twoGrapples) {
		sure = min(sure, 1)
		doubtful = min(doubtful, 1-sure)
	}
	if sure > 0 {
		p.AddSince(m.ref, rule, -sure, "while grappled", b.since)
	}
	if doubtful > 0 {
		p.addIf(m.ref, maybe, rule, -doubtful, "while grappled")
	}
}

func (m *Match) tryToBreakFree(e *sentence) {
	s := e.ship
	early, before := m.phase == activationPhase && !m.allMoved(), len(m.ref.Findings())
	if !m.turnTo(combatPhase, s) {
		return
	}
	if early && len(m.ref.Findings()) > before {
		// The table took the roll for an action, which is why it seems to have left moves out.
		m.cite(breakFree)
	}
	held := s.bonds[grapple].any()
	st := step{task: &breakFreeRoll, ship: s.id, count: m.primaryValue(s)}
	if e.target != nil {
		held, st.other = s.bonds[grapple].by(e.target.id), e.target.id
	}
	if held == maybe {
		m.unverified(breakFree, "%s may have no grapple to break: nobody measured whether it held", s)
	}
	if e.target != nil {
		m.forbid(breakFree, held == no, "%s cannot try to break free: it is not grappled by %s", s, e.target)
	} else if m.forbid(breakFree, held == no, "%s cannot try to break free: it is not grappled", s) {
		m.cite(s.turn.slipped)
	}
	m.forbid(breakFree, s.turn.attacked, "%s cannot try to break free: that takes the place of its attack, which it has used", s)
	if s.turn.actions.has(regenerateAction) && !m.readings.Switched(breakFreeRegenerated) &&
		m.forbid(breakFree, true, "%s cannot try to break free: having regenerated, it has no attack to give up", s) {
		m.cite(regenerate)
	}
	m.takeCombatTurn(s)
	if m.ref.Accused() {
		m.cite(breakFree)
	}
	s.turn.forwent = breakFree
	if st.count > 0 || s.printed.Unknown {
		m.owe(st)
	}
}

func resolveBreakFree(m *Match, st *step, d *dice) {
	s := m.ship(st.ship)
	s.tokenTrail.add(breakFree)
	if d.successes() < breakFreeSuccesses {
		return
	}
	b := &s.bonds[grapple]
	s.turn.slipped = breakFree
	switch holders := b.sure | b.doubtful; {
	case st.other != 0:
		b.release(st.other)
	case bits.OnesCount32(uint32(holders)) > 1:
		// One roll breaks one grapple, and the log does not say which.
		*b = bond{doubtful: holders, since: b.since}
	default:
		*b = bond{}
	}
}
