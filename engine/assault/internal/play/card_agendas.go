package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
)

var (
	lentProcedure = prohibition("ia.card.agenda-invasive-procedure", droidsPack+"Invasive Procedure (Agenda)",
		"A Brawler, Droid, Hunter, Leader or Smuggler that is activating gains Invasive Procedure until the activation ends.")
	lentSalvo = prohibition("ia.card.agenda-missile-salvo", droidsPack+"Missile Salvo (Agenda)",
		"A Droid, Heavy Weapon, Hunter or Trooper that is activating has Missile Salvo for that activation and "+
			"becomes Focused before each of its shots.")
	targetedByTheEmpire = prohibition("ia.card.targeted-by-the-empire", inquisitorPack+"Targeted by the Empire",
		"At the end of a round of a side mission that does not have the Inquisitor, he deploys for free to hunt one hero. He attacks "+
			"no other figure, and leaves when that hero is defeated.")
	leastExpected = prohibition("ia.card.when-they-least-expect-it", inquisitorPack+"When They Least Expect It",
		"In a side mission, a Hunter that has just been deployed becomes Focused and may perform a move.")
)

func init() {
	agendaTexts[cards.AgendaInvasiveProcedure] = agendaText{lentProcedure, lending(cards.InvasiveProcedure)}
	agendaTexts[cards.AgendaMissileSalvo] = agendaText{lentSalvo, lending(cards.MissileSalvo)}
	agendaTexts[cards.TargetedByTheEmpire] = agendaText{targetedByTheEmpire, startHunt}
	agendaTexts[cards.WhenTheyLeastExpectIt] = agendaText{leastExpected, springAmbush}

	settled := func(m *Match, _ ID) { m.Campaign.Agendas.arrived = 0 }
	campaignScripts = append(campaignScripts, &script{
		on: hooks{
			figureDeployed: func(m *Match, id ID) { m.Campaign.Agendas.arrived = m.Pieces[id].Group },
			roundStarts:    settled, activationStarts: settled, figureMoved: settled, statusPhaseStarts: settled, attackDeclared: settled,
			attackComing: func(m *Match, id ID) {
				m.focusLentSalvo(id)
				m.keepToQuarry(id)
			},
			pieceDefeated: (*Match).endHunt,
		},
		facts: (*Match).agendaFacts, givens: (*Match).agendaGivens,
	})
}

// suitsAgenda judges the figure that a card is played on, and reports whether there is one.
func (m *Match) suitsAgenda(card *cards.Agenda, id ID, timely bool, when string) bool {
	p, rule := &m.Pieces[id], agendaTexts[card.Ability].rule
	switch {
	case m.ref.Forbids(rule, id == 0 || !timely || p.Seat != m.Empire):
		m.illegal(rule, "%s cannot play %s now: it is played %s", m.player(m.Empire), card.Name, when)
	case id == 0 || p.Kind != Figure:
	case m.ref.Forbids(rule, !p.Traits().Meets(card.Traits)):
		m.illegalUnless(m.textDoubt(id), rule, "%s cannot be played on %s: it is for a %s", card.Name, p.Name, card.Traits)
	}
	return id != 0 && p.InPlay() && m.ref.Applies(rule)
}

// lending gives the figure that is activating a special action until its activation ends.
func lending(action cards.Ability) func(*Match, *cards.Agenda, ID) {
	return func(m *Match, card *cards.Agenda, on ID) {
		on = cmp.Or(on, m.Activation.Who)
		if m.suitsAgenda(card, on, on == m.Activation.Who, "in an Imperial figure's own activation") {
			lent := cards.Texts(action, card.Ability) &^ m.Pieces[on].Abilities
			m.Activation.Lent |= lent
			m.endow(on, lent.Without(card.Ability))
		}
	}
}

func (m *Match) focusLentSalvo(id ID) {
	if m.Attack.Special == cards.MissileSalvo && m.Activation.Who == id && m.Activation.Lent.Has(cards.AgendaMissileSalvo) &&
		m.alters(lentSalvo, attackPool, "Focused by the Agenda card") {
		m.afflict(id, cards.Focused)
	}
}

func springAmbush(m *Match, card *cards.Agenda, on ID) {
	arrived := m.Campaign.Agendas.arrived
	on = cmp.Or(on, m.Groups[arrived].First)
	if m.suitsAgenda(card, on, m.Pieces[on].Group == arrived, "as an Imperial figure is deployed") {
		m.afflict(on, cards.Focused)
		m.allow(grant{who: on, rule: leastExpected, points: m.Pieces[on].Speed()})
	}
}

func startHunt(m *Match, card *cards.Agenda, hero ID) {
	const title = "The Grand Inquisitor"
	f, inquisitor := m.Forces, cards.Builtin(m.Forces.Edition).Deployment(title)
	inMission := slices.Contains(slices.Concat(f.Initial.Cards, f.Reserved.Cards, f.Open.Cards), inquisitor)
	switch rule := targetedByTheEmpire; {
	case m.ref.Forbids(rule, inMission):
		m.illegal(rule, "%s cannot play %s: %s is already one of the mission's groups", m.player(m.Empire), card.Name, title)
	case m.ref.Forbids(rule, m.Phase != EndOfRound):
		m.illegal(rule, "%s cannot play %s now: it is played at the end of a round", m.player(m.Empire), card.Name)
	}
	if !m.present(hero, "was chosen") || !m.ref.Applies(targetedByTheEmpire) {
		return
	}
	if m.family(title) == nil {
		m.ownTable()
		m.addGroup(inquisitor, m.Empire, Reserved)
	}
	m.Campaign.Agendas.Hunter, m.Campaign.Agendas.Quarry = m.family(title)[0], hero
	if !m.ref.Accused() {
		m.summon(targetedByTheEmpire, title, "")
	} else if group := m.reserved(title); group != 0 {
		m.offer(m.Empire, arriving{group: group, rule: targetedByTheEmpire})
	}
}

func (m *Match) keepToQuarry(id ID) {
	state, on := &m.Campaign.Agendas, m.Attack.On
	if id == state.Hunter && m.ref.Forbids(targetedByTheEmpire, on != state.Quarry && m.Pieces[on].IsFigure()) {
		m.illegal(targetedByTheEmpire, "%s attacked %s, but may attack no figure other than %s", m.name(id), m.name(on), m.name(state.Quarry))
	}
}

// endHunt lets the hunter finish whatever he is doing before he leaves.
func (m *Match) endHunt(fallen ID) {
	state := &m.Campaign.Agendas
	if hunter := state.Hunter; fallen == state.Quarry && m.ref.Applies(targetedByTheEmpire) {
		state.Hunter, state.Quarry = 0, 0
		m.waiting.Offer("", later(func(m *Match) {
			if m.Pieces[hunter].InPlay() {
				m.leavePlay(hunter)
			}
		}))
	}
}
