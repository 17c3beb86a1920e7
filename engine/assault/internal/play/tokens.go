package play

var (
	activationTokens = prohibition("ia.activation.tokens", reference+"Activation",
		"Each of two heroes has two activation tokens, and three heroes share one spare. No hero activates a second time until "+
			"every hero has activated once.")
	spareToken = prohibition("ia.activation.spare", reference+"Status Phase",
		"Of three heroes, one holds the spare activation token, and must hand it to another at the end of each round.")
)

// Spare is the fourth activation token of three heroes.
type Spare struct {
	// Holder is 0 until the log shows who has it, and Last is who had it in the round before, if known.
	Holder, Last ID
}

var takesSpare = new(verb)

func init() {
	takesSpare.define(verb{
		do: (*Match).takeSpare, setsUp: true,
		aside: func(m *Match, s *sentence) bool {
			m.takeSpare(s)
			return true
		},
	}, wording{
		"{figure} (takes|receives|gets) the (spare|extra) [activation] token",
		"Says which of three heroes has the spare token. Left out, the first hero to activate twice has it", "Fenn takes the spare activation token",
	})
}

func (m *Match) threeHeroes() bool { return len(m.Forces.Heroes) == 3 }

// spareUnspent reports whether some hero, we do not know which, still has the spare token to spend.
func (m *Match) spareUnspent() bool { return m.threeHeroes() && m.Campaign.Spare.Holder == 0 }

func (m *Match) takeSpare(s *sentence) {
	spare := &m.Campaign.Spare
	if m.Phase >= StatusPhase {
		// The token changes hands as the round ends. Until then it is only promised.
		m.judgeSpare(s.Who, spare.Holder)
		m.Campaign.nextSpare = s.Who
		return
	}
	if m.ref.Forbids(spareToken, spare.Holder != 0 && spare.Holder != s.Who) {
		m.illegal(spareToken, "%s took the spare activation token, but %s holds it until the round ends", m.name(s.Who), m.name(spare.Holder))
	}
	m.judgeSpare(s.Who, spare.Last)
	m.holdSpare(s.Who)
}

func (m *Match) judgeSpare(id, last ID) {
	switch {
	case m.ref.Forbids(spareToken, !m.threeHeroes() || m.Pieces[id].Kind != Hero):
		m.illegal(spareToken, "%s cannot have a spare activation token: there is one only for a party of three heroes", m.name(id))
	case m.ref.Forbids(spareToken, id == last && !m.anyWithdrawn()):
		m.illegal(spareToken, "%s has the spare activation token for a second round running: it must go to another hero", m.name(id))
	}
}

func (m *Match) holdSpare(id ID) {
	if !m.threeHeroes() || id != 0 && m.Pieces[id].Kind != Hero {
		return
	}
	if holder := m.Campaign.Spare.Holder; holder != 0 {
		m.groupOf(holder).Tokens = 1
	}
	if m.Campaign.Spare.Holder = id; id != 0 {
		m.groupOf(id).Tokens = 2
	}
}

func (m *Match) handOnSpare() {
	m.Campaign.Spare.Last = m.Campaign.Spare.Holder
	m.holdSpare(m.Campaign.nextSpare)
	m.Campaign.nextSpare = 0
}

// judgeHeroTokens judges a hero's second activation of a round.
func (m *Match) judgeHeroTokens(id ID) {
	g := m.groupOf(id)
	if g.Spent == 0 {
		return
	}
	if m.spareUnspent() {
		m.judgeSpare(id, m.Campaign.Spare.Last)
		m.holdSpare(id)
	}
	if g.Spent >= g.Tokens {
		return
	}
	for other, p := range m.InPlay {
		if waiting := m.groupOf(other); p.Kind == Hero && m.ref.Forbids(activationTokens, waiting.Spent == 0 && !waiting.overdue) {
			m.illegalUnless(m.standingDoubt(waiting), activationTokens, "%s activated a second time before %s had activated once", m.name(id), p.Name)
			return
		}
	}
}

// tokensOf is how many activation tokens a hero holds, and whether that is certain.
func (m *Match) tokensOf(id ID) (tokens int, sure bool) {
	return int(m.groupOf(id).Tokens), !m.spareUnspent() || m.Campaign.Spare.Last == id
}
