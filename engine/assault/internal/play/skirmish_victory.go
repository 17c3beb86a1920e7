package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

const tournamentRules = "Imperial Assault Skirmish Tournament Regulations, "

var (
	victory = effect("ia.skirmish.victory", reference+"Victory Points",
		"A skirmish ends the moment that a player has 40 victory points or more, and the higher total wins.")
	elimination = effect("ia.skirmish.elimination", reference+"Skirmish",
		"Losing the last figure loses the game there and then, even for the player who is ahead.", finalScore)
	tiebreak = prohibition("ia.skirmish.tiebreak", reference+"Victory Points",
		"A tie goes to the player with more points from defeated figures; then to the one with less damage, counting the Health of "+
			"defeated figures whose group survives; then to the higher Accuracy on a blue die.")
	concession = standing(engine.Community, effect("ia.skirmish.concession", tournamentRules+"as players quote them",
		"A player who concedes loses at once.", finalScore))
	timeLimit = standing(engine.Unconfirmed, effect("ia.skirmish.time", tournamentRules+"as players recall them",
		"When time is called, the round is played to its end, and then the higher total wins."))
)

const winningPoints = 40

var concedes, timeCalled, rollsOff = new(verb), new(verb), new(verb)

func init() {
	concedes.define(verb{vet: inSkirmish, aside: alone((*Match).concede), do: (*Match).concede, propose: byEitherPlayer},
		wording{"{player} (concedes|resigns)", "Gives up a skirmish", "Visitor concedes"})
	timeCalled.define(verb{
		vet: inSkirmish, aside: alone((*Match).callTime), do: (*Match).callTime,
		propose: func(_ *Match, try func(sentence)) { try(sentence{}) },
		set: func(m *Match, _ *sentence) error {
			m.Skirmish.TimeCalled = true
			return nil
		},
		ask: func(m *Match, _ *sentence) reply {
			return reply{holds: m.Skirmish.TimeCalled, actual: "it has not been"}
		},
	}, wording{"time (is|has been) called", "Makes this round a skirmish's last", "time is called"})
	rollsOff.define(verb{vet: inSkirmish, answers: true, do: func(m *Match, s *sentence) {
		if m.ref.Forbids(tiebreak, true) {
			m.illegalUnless(m.pointsDoubt(s.Seat), tiebreak, "%s rolled for the tiebreak, but there is no tie for the dice to settle", m.player(s.Seat))
		}
	}}, wording{"{player} rolls {dice} (for|in) the (tiebreak|tiebreaker)", "The last tiebreak of a skirmish", "Home rolls blue 2d 4a for the tiebreak"})
}

// alone makes an aside of an event that leaves every step waiting.
func alone(do func(*Match, *sentence)) func(*Match, *sentence) bool {
	return func(m *Match, s *sentence) bool {
		do(m, s)
		return true
	}
}

func (m *Match) concede(s *sentence) {
	// An attack whose dice are down has its result.
	for m.closesQuietly() {
		m.pass()
	}
	if m.ref.Applies(concession) {
		m.end(s.Seat.Opponent(), concession)
	}
}

func (m *Match) callTime(*sentence) {
	if m.Skirmish.TimeCalled {
		return
	}
	if m.Skirmish.TimeCalled = true; m.Phase == EndOfRound {
		m.waiting.Offer(m.player(seats[0]), lastEffects{})
	}
}

func (m *Match) finishIfTimeIsUp() {
	if m.Skirmish.TimeCalled {
		m.offer(max(m.Skirmish.Initiative, seats[0]), lastEffects{})
	}
}

// lastEffects lets the players use their own end-of-round abilities before the clock ends the game.
type lastEffects struct{ followUp }

func (lastEffects) wants(_ *Match, s *sentence) bool { return s.verb == uses }

func (lastEffects) take(m *Match, s *sentence) bool {
	m.use(s)
	return true
}

func (lastEffects) describe(*Match) string { return "use end-of-round abilities before the game ends" }

func (lastEffects) lapse(m *Match) {
	if m.ref.Applies(timeLimit) {
		m.decide(timeLimit)
	}
}

// reckoning sees whether the game has ended. It waits for any damage that is dealt at the same moment.
type reckoning struct{}

func (r reckoning) run(m *Match) {
	behind := m.waiting.Find(func(s *step) bool {
		switch (*s).(type) {
		case harm, aftermath, reckoning:
			return false
		}
		return true
	})
	if behind < 0 {
		behind = m.waiting.Len()
	}
	if behind > 0 {
		if m.waiting.Steps[behind-1].What != r {
			m.waiting.Offer("", r)
			again := m.waiting.Take(m.waiting.Len() - 1)
			m.waiting.Steps = slices.Insert(m.waiting.Steps, behind, again)
		}
		return
	}
	first, second := m.hasFigures(seats[0]), m.hasFigures(seats[1])
	switch {
	case !first && !second && m.ref.Applies(elimination):
		m.decide(elimination)
	case !first && m.ref.Applies(elimination):
		m.endSkirmish(seats[1], elimination)
	case !second && m.ref.Applies(elimination):
		m.endSkirmish(seats[0], elimination)
	case max(m.side(seats[0]).Points, m.side(seats[1]).Points) >= winningPoints && m.ref.Applies(victory):
		m.decide(victory)
	}
}

func (m *Match) hasFigures(seat Seat) bool {
	for _, p := range m.InPlay {
		if p.Seat == seat {
			return true
		}
	}
	return false
}

func (m *Match) endSkirmish(winner Seat, rule *engine.Rule) {
	m.Result.Unsure = m.Result.Unsure || m.armyDoubt() != ""
	m.end(winner, rule)
}

// decide ends the game in favour of the higher score.
func (m *Match) decide(rule *engine.Rule) {
	first, second := seats[0], seats[1]
	lead := cmp.Compare(m.side(first).Points, m.side(second).Points)
	if lead == 0 {
		if rule = tiebreak; !m.ref.Applies(tiebreak) {
			return
		}
		lead = cmp.Or(cmp.Compare(m.defeatPoints(first), m.defeatPoints(second)), cmp.Compare(m.wounds(second), m.wounds(first)))
	}
	if lead == 0 {
		m.waiting.Steps, m.scheduled = m.waiting.Steps[:0], 0
		m.owe(tiebreak, first, rollOff{})
		return
	}
	m.endSkirmish(leader(lead), rule)
}

func leader(lead int) Seat {
	if lead > 0 {
		return seats[0]
	}
	return seats[1]
}

// wounds is the damage on a player's figures, with the Health of those defeated whose card is still in play.
func (m *Match) wounds(seat Seat) (total int) {
	for i := range m.Pieces {
		switch p := &m.Pieces[i]; {
		case p.Seat != seat:
		case p.InPlay():
			total += p.Damage
		case m.groupOf(ID(i)).Place != Gone:
			total += p.Card.Health
		}
	}
	return total
}

// rollOff is the last tiebreak. It holds the roll of the player who has rolled.
type rollOff struct {
	rolled   Seat
	accuracy int
}

func (r rollOff) wants(_ *Match, s *sentence) bool { return s.verb == rollsOff && s.Seat != r.rolled }

func (r rollOff) take(m *Match, s *sentence) bool {
	face := s.Dice.faces[0]
	side := slices.Index(face.Die.Faces(), face.Symbols())
	if m.ref.Forbids(tiebreak, s.Dice.pool() != cards.Dice(cards.Blue) || side < 0) {
		m.illegal(tiebreak, "%s rolled %s, but the tiebreak takes one face of one blue die", m.player(s.Seat), s.Dice.String())
	} else if side >= 0 {
		m.ref.Rolled(m.player(s.Seat), &reportedDice[face.Die], side)
	}
	switch accuracy := s.Dice.Total().Accuracy; {
	case r.rolled == Nobody:
		m.owe(tiebreak, s.Seat.Opponent(), rollOff{rolled: s.Seat, accuracy: accuracy})
	case accuracy == r.accuracy:
		m.owe(tiebreak, r.rolled, rollOff{})
	case accuracy > r.accuracy:
		m.endSkirmish(s.Seat, tiebreak)
	default:
		m.endSkirmish(r.rolled, tiebreak)
	}
	return false
}

func (rollOff) describe(*Match) string { return "roll a blue die for the tiebreak" }

func (r rollOff) propose(_ *Match, try func(*verb, sentence)) {
	for _, seat := range seats {
		try(rollsOff, sentence{Seat: seat, Dice: someRoll(cards.Dice(cards.Blue))})
	}
}
