package play

import (
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	discardForStrain = prohibition("ia.command.strain", reference+"Strain",
		"In a skirmish, a player may prevent each point of strain on a friendly figure by discarding the top card of the Command deck.")
	redrawing = prohibition("ia.redraw", droidsPack+"Re-Draw",
		"A re-draw ability works while its card is in the discard pile. It returns the card to the hand, from which it can be played again.")
)

var discardsCards, redraws = new(verb), new(verb)

func init() {
	discardsCards.define(verb{answers: true, do: (*Match).strayDiscard}, wording{
		"{player} discards {commands} [from (the|his|her|their) [Command] deck] [for {figure}] [to (prevent|cancel|avoid) [the] strain]",
		"Discards from the top of the Command deck, each card in place of 1 strain", "Home discards 1 card for BT-1",
	})
	redraws.define(verb{vet: inSkirmish, aside: alone((*Match).redraw), do: (*Match).redraw},
		wording{"{player} (re-draws|redraws) {secret}", "Takes a Command card back from the discard pile", "Home re-draws Shared Experience"})
}

func (m *Match) offerDiscard(id ID) {
	if seat := m.Pieces[id].Seat; m.suffering.Strain && seat != Nobody && m.side(seat).Deck.Count(DrawPile) > 0 {
		m.offer(seat, absorbing{seat: seat})
	}
}

// absorbing is the choice to discard cards for the strain that a figure is about to suffer, or that others will suffer
// from the same effect.
type absorbing struct {
	followUp
	seat Seat
}

// strained yields the strain that a discard for a figure, or for any with a figure of 0, can prevent.
func (a absorbing) strained(m *Match, figure ID, prevent func(*harm)) {
	try := func(h *harm) {
		if h.Strain && h.Amount > 0 && m.Pieces[h.Who].Seat == a.seat && (figure == 0 || figure == h.Who) {
			prevent(h)
		}
	}
	try(&m.suffering)
	for i := range m.waiting.Steps {
		if h, ok := m.waiting.Steps[i].What.(harm); ok {
			try(&h)
			m.waiting.Steps[i].What = h
		}
	}
}

func (a absorbing) wants(m *Match, s *sentence) (some bool) {
	if s.verb == discardsCards && s.Seat == a.seat {
		a.strained(m, s.Who, func(*harm) { some = true })
	}
	return some
}

func (a absorbing) take(m *Match, s *sentence) bool {
	discarded, strain, figures := s.N+len(s.Commands), 0, 0
	a.strained(m, s.Who, func(h *harm) { strain, figures = strain+h.Amount, figures+1 })
	if m.ref.Forbids(discardForStrain, discarded > strain) {
		m.illegal(discardForStrain, "%s discarded %s for %d strain: each card prevents 1", m.player(a.seat), phrase.Count(discarded, "card", "cards"), strain)
	}
	unclear := figures > 1 && discarded < strain
	if unclear {
		m.unverified(discardForStrain, "The log does not say whose strain %s prevented: name the figure after \"for\"", m.player(a.seat))
	}
	m.discard(s)
	if !m.ref.Applies(discardForStrain) {
		return true
	}
	a.strained(m, s.Who, func(h *harm) {
		prevented := min(discarded, h.Amount)
		h.Amount, h.unsure, h.rule, discarded = h.Amount-prevented, h.unsure || unclear, discardForStrain, discarded-prevented
	})
	return true
}

func (absorbing) describe(m *Match) string {
	return "discard from the Command deck to prevent the strain on " + m.name(m.suffering.Who)
}

func (a absorbing) propose(m *Match, try func(*verb, sentence)) {
	a.strained(m, 0, func(h *harm) { try(discardsCards, sentence{Seat: a.seat, Who: h.Who, N: 1, HasN: true}) })
}

func (m *Match) strayDiscard(s *sentence) {
	if deck := &m.side(s.Seat).Deck; m.ref.Forbids(discardForStrain, true) {
		why := "no figure of that army is suffering strain now"
		if deck.Count(DrawPile) == 0 {
			why = "the deck is empty"
		}
		m.illegalUnless(m.armyDoubt(), discardForStrain, "%s cannot discard from the Command deck: %s", m.player(s.Seat), why)
	}
	m.discard(s)
}

func (m *Match) discard(s *sentence) {
	deck, name := &m.side(s.Seat).Deck, m.player(s.Seat)
	if left := deck.Count(DrawPile); m.ref.Forbids(discardForStrain, s.N+len(s.Commands) > left) {
		m.illegalUnless(deck.doubt, discardForStrain, "%s discarded more cards than the deck's %d", name, left)
	}
	for _, card := range s.Commands {
		if m.ref.Forbids(discardForStrain, m.Unseen(s.Seat, card) <= 0) {
			why, doubt := m.whyNotIn(s.Seat, card, DrawPile)
			m.illegalUnless(doubt, discardForStrain, "%s cannot discard %s from the deck: %s", name, card.Name, why)
		}
		m.shift(s.Seat, card, DrawPile, DiscardPile)
		m.ref.Revealed(name, card.Name)
	}
	deck.Buried += min(s.N, deck.Count(DrawPile))
}

// offerRedraws goes to the back of the queue, so that the choice holds up nothing that the defeat leads to.
func (m *Match) offerRedraws(fallen ID) {
	p := &m.Pieces[fallen]
	if p.Kind != Figure {
		return
	}
	for _, card := range cards.Builtin(m.Forces.Edition).Commands {
		triggers := p.Traits().HasAny(commandTexts[card.Ability].redrawnFor) || p.lacks(cards.NoNumbers)
		if card.Redraw && triggers && m.mayBeIn(p.Seat, card, DiscardPile) {
			m.waiting.Offer(m.player(p.Seat), redrawable{seat: p.Seat, card: card})
		}
	}
}

// redrawable is the chance to re-draw a card. The verb takes it, wherever in the queue it stands.
type redrawable struct {
	seat Seat
	card *cards.Command
}

func (redrawable) wants(*Match, *sentence) bool { return false }
func (redrawable) take(*Match, *sentence) bool  { return false }
func (r redrawable) describe(*Match) string     { return "re-draw " + r.card.Name }

func (r redrawable) propose(_ *Match, try func(*verb, sentence)) {
	try(redraws, sentence{Seat: r.seat, skirmishWords: skirmishWords{Command: r.card}})
}

func (m *Match) redraw(s *sentence) {
	card, name, chance := s.Command, m.player(s.Seat), redrawable{seat: s.Seat, card: s.Command}
	offered := func() int { return m.waiting.Find(func(waiting *step) bool { return *waiting == chance }) }
	for offered() < 0 && m.closesQuietly() {
		m.pass()
	}
	if m.Result.Over {
		return
	}
	at, text := offered(), &commandTexts[card.Ability]
	if at >= 0 {
		m.waiting.Take(at)
	}
	switch m.ref.Acting(name); {
	case m.ref.Forbids(redrawing, !m.mayBeIn(s.Seat, card, DiscardPile)):
		why, doubt := m.whyNotIn(s.Seat, card, DiscardPile)
		m.illegalUnless(doubt, redrawing, "%s cannot re-draw %s, which is not in the discard pile: %s", name, card.Name, why).Citing(text.rule)
	case card.Ability == cards.Unmodelled:
		m.unverified(redrawing, "Whether %s can re-draw %s cannot be checked: its text is not modelled", name, card.Name)
	case m.ref.Forbids(redrawing, !card.Redraw):
		m.illegal(redrawing, "%s cannot re-draw %s: it has no re-draw ability", name, card.Name)
	case m.ref.Forbids(redrawing, at < 0):
		m.illegalUnless(m.lossDoubt(s.Seat), redrawing, "%s cannot re-draw %s now: it is re-drawn when a friendly %s is defeated", name, card.Name, text.redrawnFor).
			Citing(text.rule)
	}
	if m.ref.Applies(redrawing) {
		m.shift(s.Seat, card, DiscardPile, Hand)
	}
}

// lossDoubt says why a player may have lost a figure that we think still stands.
func (m *Match) lossDoubt(seat Seat) string {
	for _, p := range m.InPlay {
		if p.Seat == seat && p.unsure {
			return p.standingDoubt()
		}
	}
	return ""
}
