package play

import (
	"cmp"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

var (
	commandDraw = prohibition("ia.command.draw", reference+"Command Cards",
		"Each player draws 3 Command cards at set-up and 1 in each Status Phase, from their own deck. An empty deck gives nothing.")
	terminalDraw = effect("ia.command.terminals", reference+"Status Phase",
		"In the Status Phase, a player draws 1 more Command card for each terminal that they control.")
)

// draw is the cards that a player has just drawn. They are in the hand at once, since drawing needs no choice; a line
// may then say how many they were, or name them.
type draw struct {
	open, written bool
	due           int
	// short is how many a line has been found to leave out, and terminals how many are due for those.
	short, terminals int
	doubt            string
}

func (d *Deck) drew(cards int, doubt string) { d.draw = draw{open: true, due: cards, doubt: doubt} }

var draws = new(verb)

func init() {
	draws.define(verb{
		setsUp: true, do: (*Match).writeDraw, propose: (*Match).proposeDraws,
		aside: func(m *Match, s *sentence) bool {
			if !m.side(s.Seat).Deck.draw.open && m.drawPhase(s) == StatusPhase {
				return false
			}
			m.writeDraw(s)
			return true
		},
		phase: (*Match).drawPhase,
	}, wording{
		"{player} (draws|draw|drew) {commands}", "The Command cards drawn, by number or by name. If it is left out, the right number are drawn unseen",
		"Home draws 2 cards",
	})
}

// drawPhase lets a draw imply the Status Phase, once there is nothing left to activate.
func (m *Match) drawPhase(*sentence) Phase {
	if m.Phase == ActivationPhase && m.allActivated() {
		return StatusPhase
	}
	return Setup
}

func (m *Match) drawForRound(seat Seat) {
	deck, terminals, doubt := &m.side(seat).Deck, 0, ""
	for _, terminal := range m.Skirmish.terminals {
		holder, unsure := m.Controller(terminal)
		if doubt = cmp.Or(doubt, unsure); holder == seat && m.ref.Applies(terminalDraw) {
			terminals++
		}
	}
	if !m.ref.Applies(commandDraw) {
		deck.draw = draw{}
		return
	}
	due := min(1+terminals, deck.Count(DrawPile))
	deck.Hidden += due
	deck.drew(due, doubt)
	deck.draw.terminals, deck.uncounted = terminals, deck.uncounted || doubt != ""
}

func (m *Match) writeDraw(s *sentence) {
	deck, drawn := &m.side(s.Seat).Deck, s.N+len(s.Commands)
	d, due := &deck.draw, deck.draw.due
	if !d.open || d.written {
		due = 0
	}
	if madeUp := d.written && drawn <= d.short; m.ref.Forbids(commandDraw, drawn != due && !madeUp) {
		m.wrongDraw(s.Seat, drawn, due)
	}
	deck.Hidden = max(deck.Hidden+drawn-due, len(s.Commands))
	d.written, d.short = true, max(d.short+due-drawn, 0)
	for _, card := range s.Commands {
		if m.ref.Forbids(commandDraw, m.Unseen(s.Seat, card) <= 0) {
			why, doubt := m.whyNotIn(s.Seat, card, DrawPile)
			m.illegalUnless(doubt, commandDraw, "%s cannot have drawn %s: %s", m.player(s.Seat), card.Name, why)
		}
		deck.Hidden--
		m.shift(s.Seat, card, DrawPile, Hand)
		m.ref.Revealed(m.player(s.Seat), card.Name)
	}
	for range s.N {
		m.ref.Revealed(m.player(s.Seat), "a Command card")
	}
}

func (m *Match) wrongDraw(seat Seat, drawn, due int) {
	deck := &m.side(seat).Deck
	d, name, cards := &deck.draw, m.player(seat), phrase.Count(drawn, "card", "cards")
	doubt := cmp.Or(d.doubt, deck.doubt, m.armyDoubt())
	if drawn > 1+len(m.Skirmish.terminals) || drawn == 0 {
		// No placing of the figures would make that right.
		doubt = cmp.Or(deck.doubt, m.armyDoubt())
	}
	var because *engine.Rule
	why := "the opening hand is 3"
	switch {
	case !d.open || d.written:
		m.illegalUnless(cmp.Or(deck.doubt, m.armyDoubt()), commandDraw, "%s drew %s, but no draw is due now", name, cards)
		return
	case m.Phase < StatusPhase && m.Round <= 1:
	case due < 1+d.terminals:
		why = "the deck has no more"
	default:
		why, because = "1 for the round, and "+phrase.Count(d.terminals, "terminal", "terminals")+" controlled", terminalDraw
	}
	m.illegalUnless(doubt, commandDraw, "%s drew %s but had to draw %d: %s", name, cards, due, why).Citing(because)
}

// proposeDraws proposes each draw by number, to stand for all the cards that it could be.
func (m *Match) proposeDraws(try func(sentence)) {
	for _, seat := range seats {
		if d := &m.side(seat).Deck.draw; d.open && !d.written {
			try(sentence{Seat: seat, N: d.due, HasN: true})
		}
	}
}
