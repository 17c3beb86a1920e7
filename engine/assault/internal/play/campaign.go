package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

var (
	threatIncome = effect("ia.status.threat", reference+"Status Phase",
		"Each Status Phase of a campaign starts by adding the threat level to threat, and then allows an optional deployment.")
	threatCap     = effect("ia.threat.cap", reference+"Threat", "Threat never rises above 20. Any more is lost.")
	returnsToHand = effect("ia.deploy.return", reference+"Deployment Cards",
		"When the last figure of an Imperial group that is not unique is defeated, its card returns to the Imperial player's hand.")
)

const maxThreat = 20

// Campaign is the state of a campaign mission.
type Campaign struct {
	Threat  int
	Spare   Spare
	Test    Test
	Rewards Rewards
	Agendas Agendas

	nextSpare ID
	// spread is how far from the entrance the furthest Rebel figure has been deployed.
	spread int
	// threatWhy is the rule that last changed threat, and threatUnsure is set once a cost was unknown.
	threatWhy    *engine.Rule
	threatUnsure bool
}

// Rewards is what a mission pays. Credits is for all the heroes together, and XP for each player.
type Rewards struct {
	Credits, XP, Influence int
	Villains               []string
}

// campaignScripts are the scripts of every campaign game, after its mission's.
var campaignScripts []*script

func init() {
	campaignScripts = slices.Insert(campaignScripts, 0, &script{
		setTable: (*Match).musterCampaign,
		on: hooks{
			setupStarts: func(m *Match, _ ID) { m.startSetup() },
			activationPhaseStarts: func(m *Match, _ ID) {
				if m.Turn.Next == Nobody && !m.anyActivated() {
					m.Turn.Next = m.Rebels
				}
			},
			statusSteps: func(m *Match, _ ID) {
				m.gainThreat(m.Forces.ThreatLevel, threatIncome)
				m.offer(m.Empire, optionalDeployment{})
			},
			roundOver:    func(m *Match, _ ID) { m.handOnSpare() },
			pieceRemoved: func(m *Match, id ID) { m.returnToHand(m.groupOf(id)) },
		},
		facts: (*Match).campaignFacts, givens: (*Match).campaignGivens,
	})
}

// musterCampaign adds the heroes and the groups. Those that start in play have no place until one is given them.
func (m *Match) musterCampaign() error {
	f, tokens := m.Forces, uint8(1)
	if len(f.Heroes) == 2 && m.ref.Applies(activationTokens) {
		tokens = 2
	}
	if err := m.room(len(f.Heroes)); err != nil {
		return err
	}
	for i := range f.Heroes {
		m.addHero(&f.Heroes[i], tokens)
		m.put(ID(len(m.Pieces)-1), grid.Area{})
	}
	for _, list := range [...]struct {
		cards []*cards.Deployment
		seat  Seat
		place Place
	}{{f.Initial.Cards, m.Empire, Deployed}, {f.Reserved.Cards, m.Empire, Reserved}, {f.Open.Cards, m.Empire, InHand}, {f.Allies.Cards, m.Rebels, InHand}} {
		for _, card := range list.cards {
			if err := m.room(groupSize(card) + 1); err != nil {
				return err
			}
			if card.Upgrade {
				continue
			}
			for id := range m.Groups[m.addGroup(card, list.seat, list.place)].Figures {
				if list.place == Deployed {
					m.put(id, grid.Area{})
				}
			}
		}
	}
	return nil
}

// placeInitial stands a mission's own figures of one card on a point of the map, in reading order.
func (m *Match) placeInitial(title, point string) {
	spaces := slices.SortedFunc(slices.Values(m.Map.Point(point)), grid.Space.Compare)
	for _, id := range m.family(title) {
		size := m.Pieces[id].base()
		if n := int(size.W * size.H); m.Pieces[id].InPlay() && len(spaces) >= n {
			m.put(id, grid.Span(spaces[0], spaces[1:n]...))
			spaces = spaces[n:]
		}
	}
}

func (m *Match) gainThreat(amount int, rule *engine.Rule) {
	if !m.ref.Applies(rule) {
		return
	}
	c := &m.Campaign
	if c.Threat, c.threatWhy = c.Threat+amount, rule; c.Threat > maxThreat && m.ref.Applies(threatCap) {
		c.Threat, c.threatWhy = maxThreat, threatCap
	}
}

func (m *Match) returnToHand(g *Group) {
	if g.Place == Gone && g.Seat == m.Empire && !g.Card.Unique && m.ref.Applies(returnsToHand) {
		g.Place = InHand
	}
}

// payRewards adds what the side missions pay whoever wins.
func (m *Match) payRewards(rule *engine.Rule) {
	const creditsPerHero = 100
	r := &m.Campaign.Rewards
	if m.ref.Applies(rule) {
		r.Credits, r.XP, r.Influence = r.Credits+creditsPerHero*len(m.Forces.Heroes), 1, 1
	}
	if claimed := m.cratesClaimed(); claimed > 0 && m.ref.Applies(crates) {
		r.Credits += claimed * crateCredits
	}
}
