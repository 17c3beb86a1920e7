package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
)

// keepBeginning remembers the state as a phase begins, before its automatic steps change it.
func (m *Match) keepBeginning() {
	m.began = true
	m.beginning.copyFrom(&m.State)
}

// Givens implements engine.Match. It reports false where givens cannot say everything: see expressible. Nor
// can they bring in a piece that the header does not have.
func (m *Match) Givens() ([]string, bool) {
	if m.Result.Over {
		return nil, false
	}
	start := m.clone(m.ref.Aside())
	switch {
	case !m.opening.done && m.opening.phase != Setup && (m.opening.givens || m.Round > 1):
	case m.began:
		start.copyFrom(&m.beginning)
	default:
		return nil, false
	}
	if !start.expressible() || len(m.Pieces) != m.setPieces {
		return nil, false
	}
	lines := []string{start.say(roundHeading, sentence{N: start.Round, HasN: true})}
	if start.Phase != StartOfRound {
		lines = append(lines, start.say(phaseHeading, sentence{Phase: start.Phase}))
	}
	givens := start.pieceGivens()
	for _, s := range start.scripts {
		if s.givens != nil {
			givens = append(givens, s.givens(start)...)
		}
	}
	if start.Turn.Next != Nobody && start.Phase <= ActivationPhase {
		givens = append(givens, start.say(turnOf, sentence{Seat: start.Turn.Next}))
	}
	for _, given := range append(givens, start.doubtGivens()...) {
		lines = append(lines, "given "+given)
	}
	return lines, true
}

// expressible reports whether givens can say all there is. Of doubts, they can say only those about damage and the
// result.
func (m *Match) expressible() bool {
	doubtful := slices.ContainsFunc(m.Pieces, func(p Piece) bool { return p.rough || p.maybe != 0 || p.overdue }) ||
		m.Fog != "" || m.Campaign.threatUnsure || slices.ContainsFunc(seats[:], m.sideInDoubt)
	miscoloured := m.mission.miscoloured != nil && m.mission.miscoloured(m)
	return !doubtful && !miscoloured && !m.Result.Over && m.Campaign.nextSpare == 0
}

func (m *Match) sideInDoubt(seat Seat) bool {
	side := m.side(seat)
	return side.pointsDoubt != "" || side.Deck.uncounted
}

func (m *Match) doubtGivens() (givens []string) {
	for i := 1; i < len(m.Pieces); i++ {
		if m.Pieces[i].unsure {
			givens = append(givens, m.say(damageInDoubt, sentence{Who: ID(i)}))
		}
	}
	if m.Result.Unsure {
		givens = append(givens, m.say(resultInDoubt, sentence{}))
	}
	return givens
}

// pieceGivens writes the pieces that are in play before those that are not, since a group's last loss decides where
// its card is.
func (m *Match) pieceGivens() (givens []string) {
	for id, p := range m.InPlay {
		givens = append(givens, m.standingGivens(id, p)...)
	}
	for i := 1; i < len(m.Pieces); i++ {
		id, p := ID(i), &m.Pieces[i]
		if p.Colour != FaceDown {
			givens = append(givens, m.say(isColoured, sentence{Who: id, Colour: p.Colour}))
		}
		switch {
		case p.Kind == Door && !p.InPlay():
			givens = append(givens, m.say(doorIsOpen, sentence{Target: id}))
		case p.Status == Defeated:
			givens = append(givens, m.say(isDefeated, sentence{Who: id}))
		case p.Status == Claimed:
			givens = append(givens, m.say(isClaimed, sentence{Who: id}))
		}
	}
	return givens
}

func (m *Match) standingGivens(id ID, p *Piece) (givens []string) {
	give := func(v *verb, s sentence) {
		s.Who = id
		givens = append(givens, m.say(v, s))
	}
	if !p.At.Empty() {
		give(standsAt, sentence{To: p.At})
	} else if p.Kind != Door {
		give(isInPlay, sentence{})
	}
	if p.Wounded {
		give(isWounded, sentence{})
	}
	if p.Damage > 0 {
		give(hasDamage, sentence{N: p.Damage, HasN: true})
	}
	if p.Strain > 0 {
		give(hasStrain, sentence{N: p.Strain, HasN: true})
	}
	for c := range cards.Condition(cards.ConditionKinds) {
		if p.Is(c) {
			give(hasCondition, sentence{Condition: c})
		}
	}
	if spent := int(m.groupOf(id).Spent); spent > 0 && m.Phase <= ActivationPhase {
		give(hasActivated, sentence{N: spent, HasN: spent > 1})
	}
	return givens
}

func (m *Match) campaignGivens() []string {
	givens := []string{m.say(threatIs, sentence{N: m.Campaign.Threat, HasN: true})}
	if holder := m.Campaign.Spare.Holder; holder != 0 {
		givens = append(givens, m.say(hasTokens, sentence{Who: holder, N: 2, HasN: true}))
	}
	if last := m.Campaign.Spare.Last; last != 0 {
		givens = append(givens, m.say(hadSpare, sentence{Who: last}))
	}
	return givens
}
