package play

import (
	"cmp"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	commandHand = prohibition("ia.command.hand", reference+"Command Cards",
		"A Command card is played from its owner's hand, and then goes face up to the discard pile.")
	commandRestriction = prohibition("ia.command.restriction", reference+"Command Cards",
		"A Command card is played on one friendly figure, which must meet every restriction printed on the card.")
)

// commandText is how one Command card works. Its timing and its restrictions are on the card itself.
type commandText struct {
	rule *engine.Rule
	play func(m *Match, user ID)
	// stays marks a card that is not discarded, but gives the figure its text.
	stays bool
	// redrawnFor is the traits of the friendly figures whose defeat lets the card be re-drawn.
	redrawnFor cards.Traits
}

var (
	commandTexts [abilityBits]commandText
	plays        = new(verb)
)

func init() {
	plays.define(verb{
		vet: vetPlay, do: (*Match).playCard, aside: (*Match).playAside, propose: (*Match).proposePlays,
		phase: func(m *Match, s *sentence) Phase {
			if s.Agenda != nil && s.Agenda.Timing != cards.DuringActivation {
				return m.agendaPhase(s.Agenda)
			}
			return ActivationPhase
		},
		inAttack: func(_ *Match, s *sentence) bool {
			if s.Command == nil {
				return false
			}
			return s.Command.Timing == cards.WhileDefending || specialTimings[s.Command.Timing] != nil
		},
	},
		wording{
			"{player} (plays|play) {secret} [(on|with|for) {figure}]",
			"Plays a Command card or a secret Agenda card. With no figure named, it is the one that the card's timing points to",
			"Home plays Shared Experience on BT-1",
		},
		wording{pattern: "{figure} plays {secret}"},
		wording{pattern: "({player} uses {modelled} [on {figure}]|{figure} uses {modelled})"})
}

func vetPlay(m *Match, s *sentence) error {
	if s.Agenda != nil {
		return m.vetAgenda(s)
	}
	return nil
}

// playAside deals with the cards that disturb nothing that is waiting.
func (m *Match) playAside(s *sentence) bool {
	if s.Agenda != nil && s.Agenda.Timing != cards.AnyTime && s.Agenda.Timing != cards.OnDeployment ||
		s.Command != nil && commandTexts[s.Command.Ability].rule != nil {
		return false
	}
	m.playCard(s)
	return true
}

func (m *Match) playCard(s *sentence) {
	if s.Agenda != nil {
		m.playAgenda(s)
		return
	}
	seat, card, text := m.actor(s), s.Command, &commandTexts[s.Command.Ability]
	if m.ref.Forbids(commandHand, !m.mayBeIn(seat, card, Hand)) {
		why, doubt := m.whyNotIn(seat, card, Hand)
		var because *engine.Rule
		if card.Redraw && m.side(seat).Deck.find(card, DiscardPile) >= 0 {
			because = redrawing
		}
		m.illegalUnless(doubt, commandHand, "%s cannot play %s: %s", m.player(seat), card.Name, why).Citing(because)
	}
	m.ref.Revealed(m.player(seat), card.Name)
	at := m.shift(seat, card, Hand, DiscardPile)
	if card.Ability == cards.Unmodelled {
		m.playUnmodelled(commandHand, seat, card.Name)
	}
	if text.rule == nil {
		return
	}
	if s.Who = m.userOf(s, seat); !m.judgeUser(s, seat) {
		return
	}
	if text.stays {
		m.side(m.Pieces[s.Who].Seat).Deck.Seen[at].Pile = OnTable
		m.leaveOn(s.Who, card, at)
	}
	if text.play != nil {
		text.play(m, s.Who)
	}
}

func (m *Match) playUnmodelled(rule *engine.Rule, seat Seat, name string) {
	m.unverified(rule, "%s played %s, which is not modelled: faults are not called for the rest of this round", m.player(seat), name)
	reason := m.player(seat) + " has played " + name + ", which is not modelled"
	m.fog(reason)
	for _, each := range seats {
		m.side(each).Deck.doubt, m.side(each).pointsDoubt = reason, reason
	}
}

// userOf is the figure that plays a card: the one named, or the one that the card's timing points to.
func (m *Match) userOf(s *sentence, seat Seat) ID {
	a := &m.Attack
	switch timing := s.Command.Timing; {
	case specialTimings[timing] != nil && a.Open && (s.Who == 0 || s.Who == a.On && m.Pieces[a.By].Seat == seat):
		return a.By
	case timing == cards.WhileDefending && a.Open:
		return cmp.Or(s.Who, a.On)
	}
	return cmp.Or(s.Who, m.Activation.Who)
}

// judgeUser judges who plays a card and when. It reports whether the card has a friendly figure to work on.
func (m *Match) judgeUser(s *sentence, seat Seat) bool {
	card, p, rule := s.Command, &m.Pieces[s.Who], commandTexts[s.Command.Ability].rule
	if s.Who != 0 && !m.present(s.Who, "played a card") {
		return false
	}
	switch {
	case s.Who == 0:
	case m.ref.Forbids(commandRestriction, p.Seat != seat):
		m.illegal(commandRestriction, "%s played %s on %s, which is not a friendly figure", m.player(seat), card.Name, p.Name).Citing(rule)
	case p.lacks(cards.NoNumbers):
		m.unverified(commandRestriction, "Whether %s can play %s cannot be checked: its card is unknown", p.Name, card.Name)
	case m.ref.Forbids(commandRestriction, !mayPlay(card, p.Card)):
		m.illegal(commandRestriction, "%s cannot play %s: it is for %s", p.Name, card.Name, restrictionOf(card)).Citing(rule)
	}
	if when := m.untimely(s.Who, card.Timing); m.ref.Forbids(rule, when != "") {
		m.illegal(rule, "%s cannot play %s now: it is played %s", m.player(seat), card.Name, when)
	}
	return s.Who != 0 && p.Seat == seat
}

// mayPlay lets a figure that a log defines with no affiliation stand for any.
func mayPlay(card *cards.Command, group *cards.Deployment) bool {
	figure := *group
	figure.Affiliation = cmp.Or(group.Affiliation, card.Affiliation)
	return card.Allows(&figure)
}

func restrictionOf(card *cards.Command) string {
	if card.Figure != "" {
		return card.Figure
	}
	if card.Affiliation != cards.Unaffiliated {
		return strings.TrimSpace(card.Affiliation.String()+" "+card.Traits.String()) + " figures"
	}
	return card.Traits.String() + " figures"
}

// untimely says when a card is played, if that is not now for the figure.
func (m *Match) untimely(id ID, timing cards.Timing) string {
	active, a := id != 0 && m.Activation.Who == id, &m.Attack
	switch timing {
	case cards.StartOfActivation:
		if !active || m.Activation.Begun {
			return "at the start of the figure's activation, before it does anything"
		}
	case cards.DuringActivation:
		if m.Activation.Begun = m.Activation.Begun || active; !active {
			return "during the figure's own activation"
		}
	case cards.WhileDefending:
		if !a.Open || a.On != id || a.hasDefended {
			return "while the figure defends, before it rolls"
		}
	default:
		if special := specialTimings[timing]; special != nil {
			return special.mistimed(m, id, active)
		}
	}
	return ""
}

// specialTiming is the declaration of a special attack, on which a card is played.
type specialTiming struct {
	attack cards.Ability
	name   string
}

// specialTimings is filled in by the files of the cards that have such attacks.
var specialTimings = map[cards.Timing]*specialTiming{}

func (t *specialTiming) mistimed(m *Match, id ID, active bool) string {
	a := &m.Attack
	// The line may come just before the declaration that it belongs to.
	if active && !a.Open && m.Activation.Attacks == 0 {
		return ""
	}
	if !a.Open || a.By != id || a.Special != t.attack || a.hasRolled {
		return "on declaring a " + t.name + ", before the dice are rolled"
	}
	return ""
}

// proposePlays proposes the cards whose text we model, for the figures that could be playing them.
func (m *Match) proposePlays(try func(sentence)) {
	if m.campaign() {
		m.proposeAgendas(try)
		return
	}
	for _, id := range [...]ID{m.Activation.Who, m.Attack.By, m.Attack.On} {
		for _, card := range cards.Builtin(m.Forces.Edition).Commands {
			if seat := m.Pieces[id].Seat; seat != Nobody && m.mayBeIn(seat, card, Hand) {
				try(sentence{Seat: seat, Who: id, skirmishWords: skirmishWords{Command: card}})
			}
		}
	}
}
