package play

import (
	"fmt"
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var (
	deployTiming = prohibition("ia.deploy.timing", reference+"Optional Deployment",
		"The Imperial player deploys and reinforces only in an optional deployment: in each Status Phase, and when the mission says.")
	deployFromHand = prohibition("ia.deploy.hand", reference+"Deployment",
		"Only a group in the Imperial player's hand can be bought. A reserved group waits for its event, and a defeated villain is gone.")
	threatCost = prohibition("ia.threat.cost", reference+"Threat",
		"Deploying a group costs its deployment cost in threat, and reinforcing a figure its reinforcement cost. There is no credit.")
	reinforcement = prohibition("ia.reinforce", reference+"Reinforce",
		"A figure can be reinforced only if its card has a reinforcement cost and its group is on the map but below full size.")
)

var deploys, reinforces = new(verb), new(verb)

func init() {
	fallen := kindSlot("fallen", "a player's figure", whoField, func(p *Piece) bool { return p.Seat != Nobody })
	numbered := fallen.Read
	fallen.Label, fallen.Read = "FIGURE", func(m *Match, w phrase.Words, s *sentence) error {
		if s.Who = m.firstFallen(w); s.Who != 0 {
			return nil
		}
		return numbered(m, w, s)
	}
	addSlots(fallen)

	deploys.define(verb{phase: (*Match).deployPhase, vet: vetDeployment, do: (*Match).strayDeployment, aside: (*Match).redeployHero, setsUp: true},
		wording{
			"{player} (deploys|deploy) {card} (at|to|on) {spaces}", "Deploys a group, with a space for each figure in order",
			"Empire deploys Royal Guard at F1, E1",
		},
		wording{"{figure} (deploys|is deployed) (at|to|on) {spaces}", "Deploys one figure", "Diala deploys at K2"},
		wording{pattern: "{player} (deploys|deploy) {figure} (at|to|on) {spaces}"})

	reinforces.define(verb{phase: (*Match).deployPhase, vet: vetBase, do: (*Match).strayDeployment},
		wording{"{player} (reinforces|reinforce) (|a|an) {fallen} (at|to|on) {space}", "Buys back one figure of a group", "Empire reinforces Stormtrooper 2 at F1"},
		wording{pattern: "{fallen} (is reinforced|reinforces) (at|to|on) {space}"})
}

// firstFallen takes a card's name with no number for the first figure that its groups on the map are short of.
func (m *Match) firstFallen(words phrase.Words) ID {
	var room [4]uint8
	if found, fit := m.names.Best(room[:0], words); fit == phrase.Exact {
		for _, id := range m.families[found[0]].members {
			if !m.Pieces[id].InPlay() && m.standing(m.groupOf(id)) > 0 {
				return id
			}
		}
		// No group is short, so any figure of the name will do for the ruling.
		return m.families[found[0]].members[0]
	}
	return 0
}

func vetDeployment(m *Match, s *sentence) error {
	if s.Card == nil {
		return m.fitsBase(s.Who, grid.Span(s.Places.list()[0].Space, s.Places.corners()...))
	}
	if s.Card.Upgrade {
		return fmt.Errorf("%s has no figures to deploy", s.Card.Title())
	}
	short, long := s.Card.Base.Size()
	for _, at := range s.Places.list() {
		if at.Large() && !sameSize(at, grid.Area{W: int8(short), H: int8(long)}) && !s.Card.Unknown.Has(cards.NoDice|cards.NoNumbers) {
			return fmt.Errorf("%s is %d by %d spaces, and the base of %s is %d by %d", at, at.W, at.H, s.Card.Title(), long, short)
		}
	}
	return m.room(groupSize(s.Card))
}

// corners lists the top left and bottom right space of each place.
func (r *route) corners() (spaces []grid.Space) {
	for _, at := range r.list() {
		spaces = append(spaces, at.Space, grid.Space{X: at.X + at.W - 1, Y: at.Y + at.H - 1})
	}
	return spaces
}

// deployPhase lets a deployment imply the Status Phase, once there is nothing left to activate.
func (m *Match) deployPhase(*sentence) Phase {
	if m.Phase == ActivationPhase && m.campaign() && m.allActivated() {
		return StatusPhase
	}
	return Setup
}

// figure is the one figure that a deployment names, or 0 if it names only a card.
func (s *sentence) figure() ID {
	if s.Card != nil && s.Places.count == 1 {
		return s.Target
	}
	return s.Who
}

// deploying reports whether a deployment could be of a group.
func (m *Match) deploying(s *sentence, id GroupID) bool {
	g := &m.Groups[id]
	switch {
	case s.Card == nil:
		return m.Pieces[s.Who].Group == id
	case s.Target != 0:
		return m.Pieces[s.Target].Group == id
	}
	return g.Card != nil && g.Seat == s.Seat && (g.Card == s.Card || g.Card.Name == s.Card.Name && g.Card.Elite == s.Card.Elite)
}

// groupIn finds the group that a deployment names among a player's groups in one place, or returns 0.
func (m *Match) groupIn(s *sentence, seat Seat, place Place) GroupID {
	for i := 1; i < len(m.Groups); i++ {
		if g := &m.Groups[i]; g.Seat == seat && g.Place == place && m.deploying(s, GroupID(i)) {
			return GroupID(i)
		}
	}
	return 0
}

// ActivePoints lists the deployment points in use.
func (m *Match) ActivePoints() []grid.Space {
	green := m.Map.Point("green points")
	if later := &m.mission.laterPoints; later.rule != nil && later.active(m) && m.ref.Applies(later.rule) {
		return slices.Concat(green, m.Map.Point(later.name))
	}
	return green
}

// optionalDeployment lets the Imperial player buy any number of groups and figures.
type optionalDeployment struct{}

func (optionalDeployment) wants(m *Match, s *sentence) bool {
	return (s.verb == deploys || s.verb == reinforces) && m.actor(s) == m.Empire && m.overdueGroup(s) == 0
}

func (optionalDeployment) take(m *Match, s *sentence) bool {
	m.ref.Forbids(deployTiming, false)
	m.buy(s)
	return true
}

func (optionalDeployment) describe(*Match) string { return "deploy and reinforce" }

func (optionalDeployment) propose(m *Match, try func(*verb, sentence)) {
	for i := range m.Groups {
		g := &m.Groups[i]
		if g.Seat != m.Empire {
			continue
		}
		if g.Place == InHand {
			m.proposeGroup(GroupID(i), m.ActivePoints(), try)
		}
		for id := range g.Figures {
			if g.Place == Deployed && !m.Pieces[id].InPlay() {
				for _, point := range m.ActivePoints() {
					for _, at := range m.NearestPlaces(id, point) {
						try(reinforces, sentence{Seat: m.Empire, Who: id, To: at})
					}
				}
			}
		}
	}
}

// redeployHero rules on a hero who is set up twice, and leaves the others still to come.
func (m *Match) redeployHero(s *sentence) bool {
	p := &m.Pieces[s.Who]
	if m.Phase != Setup || p.Kind != Hero || !p.placed() || len(m.unplaced()) == 0 {
		return false
	}
	if m.ref.Forbids(rebelSetup, true) {
		m.illegal(rebelSetup, "%s has already been deployed, at %s", p.Name, p.At)
	}
	m.put(s.Who, s.Places.list()[0])
	return true
}

func (m *Match) strayDeployment(s *sentence) {
	if late := m.overdueGroup(s); late != 0 {
		m.deployGroup(s, late, nil, nil)
		return
	}
	if late := m.unplacedGroup(s); s.verb == deploys && late != 0 && m.Phase < StatusPhase && m.Round <= 1 {
		takingPlaces{}.take(m, s)
		return
	}
	rule := deployTiming
	if m.actor(s) == m.Rebels {
		rule = rebelSetup
	}
	if m.ref.Forbids(rule, true) {
		m.illegal(rule, "%s deployed when nothing allows it: play is at the %s", m.player(m.actor(s)), m.Phase).Citing(deployTiming)
	}
	m.buy(s)
}

// buy deploys a group from the hand, or reinforces a figure, for threat.
func (m *Match) buy(s *sentence) {
	if s.verb == reinforces {
		m.reinforce(s)
		return
	}
	seat := m.actor(s)
	id := m.groupIn(s, seat, InHand)
	if id == 0 {
		id = m.groupNotInHand(s, seat)
	} else {
		m.ref.Forbids(deployFromHand, false)
		g := &m.Groups[id]
		g.eitherCopy, g.statusInHand = s.Card != nil && s.Target == 0 && m.twinInHand(id) != 0, m.Pieces[g.First].Status
	}
	if card := m.Groups[id].Card; seat == m.Empire && m.Groups[id].Place != Reserved {
		m.pay(card, card.Cost, card.Title())
	}
	m.deployGroup(s, id, deployPoint, m.ActivePoints())
}

// groupNotInHand rules on the deployment of a group that is not in the hand, and finds or makes the group.
func (m *Match) groupNotInHand(s *sentence, seat Seat) GroupID {
	id, why := GroupID(0), "it is not in the hand"
	if found := m.groupIn(s, seat, Reserved); found != 0 {
		id, why = found, "it is reserved, and enters only by the mission's event"
	} else if found := m.groupIn(s, seat, Gone); found != 0 {
		id, why = found, "it has been defeated, and does not return in this mission"
	} else if found := m.groupIn(s, seat, Deployed); found != 0 {
		if why = "its card is already in play"; s.Card == nil || s.Target != 0 || s.Card.Unique || m.standingDoubt(&m.Groups[found]) != "" {
			id = found
		}
	}
	doubt := m.standingDoubt(&m.Groups[id])
	if id == 0 && s.Card == nil {
		id = m.Pieces[s.Who].Group
	} else if id == 0 {
		if m.campaign() && !m.Forces.Open.Stated() {
			doubt = "the header does not list the open groups"
		}
		m.ownTable()
		id = m.addGroup(s.Card, seat, InHand)
	}
	if m.ref.Forbids(deployFromHand, true) {
		name := m.name(s.Who)
		if s.Card != nil {
			name = s.Card.Title()
		}
		m.illegalUnless(doubt, deployFromHand, "%s cannot deploy %s: %s", m.player(seat), name, why).
			Citing(m.mission.terms.GroupsRule, m.arrivalRule(m.Groups[id].First))
	}
	return id
}

func (m *Match) pay(card *cards.Deployment, cost int, what string) {
	c := &m.Campaign
	if card.Unknown.Has(cards.NoNumbers) {
		m.unverified(threatCost, "The cost of %s is unknown, so threat cannot be checked from here on", what)
		c.threatUnsure = true
	}
	if m.ref.Forbids(threatCost, cost > c.Threat) {
		m.illegal(threatCost, "%s spent %d threat on %s but has %d", m.player(m.Empire), cost, what, c.Threat).Citing(c.threatWhy)
	}
	c.Threat = max(c.Threat-cost, 0)
}

func (m *Match) reinforce(s *sentence) {
	p, g := &m.Pieces[s.Who], m.groupOf(s.Who)
	why := ""
	switch {
	case p.Seat != m.Empire:
		why = "only Imperial figures in a campaign can be"
	case p.InPlay():
		why = "it is still on the map"
	case m.standing(g) == 0:
		why = "none of its group is on the map"
	case p.Card.Reinforcement == 0 && !p.lacks(cards.NoNumbers):
		why = "its card has no reinforcement cost"
	}
	if m.ref.Forbids(reinforcement, why != "") {
		m.illegalUnless(p.standingDoubt(), reinforcement, "%s cannot be reinforced: %s", p.Name, why)
	}
	if p.Seat == m.Empire {
		m.pay(p.Card, p.Card.Reinforcement, p.Name)
	}
	g.Place = Deployed
	m.remove(s.Who, Waiting)
	p.unsure = false
	m.place(deployPoint, m.ActivePoints(), placing{s.Who, s.To})
}
