package play

import (
	"fmt"
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var (
	armiesDeploy = prohibition("ia.skirmish.deployment", reference+"Skirmish Mission Setup",
		"Before round 1 the holder of initiative deploys every figure, and then the opponent does. Nothing deploys later.")
	deploymentZones = prohibition("ia.skirmish.zones", reference+"Skirmish Mission Setup",
		"The holder of initiative chooses the red or the blue zone, and the opponent has the other. Figures deploy inside their own.")
)

var choosesZone, hasZone = new(verb), new(verb)

func init() {
	choosesZone.define(verb{vet: vetZone, do: (*Match).chooseZone, setsUp: true, propose: proposeZones}, wording{
		"{player} (chooses|picks|takes) the {colour} [deployment] zone", "Chooses a deployment zone. The first deployment also shows it",
		"Home chooses the red zone",
	})
	hasZone.define(verb{
		vet: vetZone,
		set: func(m *Match, s *sentence) error {
			m.setZone(s.Seat, s.Colour)
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			zone := m.side(s.Seat).Zone
			if zone == FaceDown {
				return reply{unknown: "the log has not shown the deployment zones"}
			}
			return reply{holds: zone == s.Colour, actual: fmt.Sprintf("%s has the %s zone", m.player(s.Seat), zone)}
		},
	}, wording{"{player} has the {colour} [deployment] zone", "A skirmish player's deployment zone", "Home has the red zone"})
}

func proposeZones(m *Match, try func(sentence)) {
	byEitherPlayer(m, func(s sentence) {
		try(sentence{Seat: s.Seat, Colour: Red})
		try(sentence{Seat: s.Seat, Colour: Blue})
	})
}

func vetZone(m *Match, s *sentence) error {
	if s.Colour != Red && s.Colour != Blue {
		return fmt.Errorf("a deployment zone is red or blue, not %s", s.Colour)
	}
	return inSkirmish(m, s)
}

func (m *Match) setZone(seat Seat, colour Colour) {
	m.side(seat).Zone, m.side(seat.Opponent()).Zone = colour, Red+Blue-colour
}

func (m *Match) chooseZone(s *sentence) {
	first, zone := m.Skirmish.Initiative, m.side(s.Seat).Zone
	switch {
	case m.ref.Forbids(deploymentZones, zone != FaceDown && zone != s.Colour):
		m.illegal(deploymentZones, "%s chose the %s zone, but already has the %s one", m.player(s.Seat), s.Colour, zone)
	case zone != FaceDown:
	case m.ref.Forbids(deploymentZones, first == s.Seat.Opponent()):
		m.illegal(deploymentZones, "%s chose a zone, but %s holds initiative and has the choice", m.player(s.Seat), m.player(first))
	case first == Nobody && m.Phase == Setup:
		m.Skirmish.Initiative = s.Seat
	}
	m.setZone(s.Seat, s.Colour)
}

// startSkirmish waits for both armies. With no mission, the log may leave them unplaced.
func (m *Match) startSkirmish() {
	for _, seat := range seats {
		m.side(seat).Deck.drew(openingHand, "")
	}
	switch {
	case m.allPlaced():
	case m.mission == noMission:
		m.offer(m.toDeploy(), mustering{})
	default:
		m.owe(armiesDeploy, m.toDeploy(), mustering{})
	}
}

func (m *Match) resumeSkirmish() {
	for _, seat := range seats {
		deck := &m.side(seat).Deck
		if m.Round == 1 && m.Phase <= ActivationPhase {
			deck.drew(min(deck.Hidden, openingHand), "")
		} else if !deck.counted {
			deck.uncounted = true
		}
	}
}

// toDeploy is the player who deploys next. While nobody is known to hold initiative, the first listed stands for either.
func (m *Match) toDeploy() Seat {
	first := max(m.Skirmish.Initiative, seats[0])
	if m.undeployed(first) {
		return first
	}
	return first.Opponent()
}

func (m *Match) undeployed(seat Seat) bool {
	for _, p := range m.InPlay {
		if p.Seat == seat && !p.placed() {
			return true
		}
	}
	return false
}

// mustering is the choice of initiative and zones, and the deployment of both armies.
type mustering struct{}

func (mustering) wants(_ *Match, s *sentence) bool {
	return s.verb == choosesZone || s.verb == givesInitiative || s.verb == hasInitiative || s.verb == deploys
}

func (mustering) take(m *Match, s *sentence) bool {
	if m.unprompted(s); m.allPlaced() {
		return false
	}
	// The step is made anew, since it may now be the other player's.
	if m.mission == noMission {
		m.offer(m.toDeploy(), mustering{})
	} else {
		m.owe(armiesDeploy, m.toDeploy(), mustering{})
	}
	return false
}

func (mustering) describe(m *Match) string {
	ids := slices.DeleteFunc(m.unplaced(), func(id ID) bool { return m.Pieces[id].Seat != m.toDeploy() })
	return "deploy " + phrase.Join(m.namesOf(ids), "and")
}

func (mustering) propose(m *Match, try func(*verb, sentence)) {
	for _, v := range [...]*verb{hasInitiative, givesInitiative, choosesZone, draws} {
		v.propose(m, func(s sentence) { try(v, s) })
	}
	for _, id := range m.unplaced() {
		for _, colour := range [...]Colour{Red, Blue} {
			for _, at := range m.ZonePlaces(id, colour) {
				s := sentence{Who: id}
				s.Places.add(at)
				try(deploys, s)
			}
		}
	}
}

// ZonePlaces lists where a figure has room in a deployment zone. On a map without zones, that is anywhere.
func (m *Match) ZonePlaces(id ID, colour Colour) (places []grid.Area) {
	zone, zoned := m.Map.Zone(colour.String())
	mover, _ := m.moverFor(id, false)
	mover.Massive = false
	size := m.Pieces[id].base()
	for space := range m.Map.Spaces() {
		for turn, at := range [...]grid.Area{{Space: space, W: size.W, H: size.H}, {Space: space, W: size.H, H: size.W}} {
			if (turn == 0 || size.W != size.H) && (!zoned || inZone(zone, at)) && m.Map.CanStop(mover, at, m.scene()) {
				places = append(places, at)
			}
		}
	}
	return places
}

func inZone(zone grid.Zone, at grid.Area) bool {
	for space := range at.Spaces() {
		if !zone.Contains(space) {
			return false
		}
	}
	return true
}

// claimDeployment deals with every deployment and reinforcement of a skirmish, in time or not.
func (m *Match) claimDeployment(s *sentence) bool {
	if s.verb != deploys && s.verb != reinforces {
		return false
	}
	seat, group := m.actor(s), m.groupToDeploy(s)
	if group == 0 {
		if m.ref.Forbids(armiesDeploy, true) {
			m.illegalUnless(m.sideDoubt(seat), armiesDeploy, "%s cannot deploy that: each figure of the army deploys once, at set-up", m.player(seat))
		}
		if id := s.figure(); id != 0 {
			m.redeploy(id, s)
		}
		return true
	}
	if m.Phase == Setup {
		m.judgeDeploymentOrder(seat)
	} else if m.Round > 1 && m.ref.Forbids(armiesDeploy, true) {
		m.illegalUnless(m.sideDoubt(seat), armiesDeploy, "%s deployed in round %d: the armies deploy at set-up", m.player(seat), m.Round)
	}
	placed := m.placings(s, group)
	for _, p := range placed {
		m.judgeZone(p)
	}
	m.place(nil, nil, placed...)
	return true
}

func (m *Match) redeploy(id ID, s *sentence) {
	at := s.To
	if s.verb == deploys {
		at = s.Places.list()[0]
	}
	at, _ = m.settleBase(id, at)
	m.bringOn(id, at)
}

// groupToDeploy finds the group that a deployment names, if it still has a figure to place.
func (m *Match) groupToDeploy(s *sentence) GroupID {
	if s.verb != deploys {
		return 0
	}
	if p := &m.Pieces[s.figure()]; p.Status == Waiting && p.lacks(cards.NoNumbers) {
		return p.Group
	}
	return m.unplacedGroup(s)
}

func (m *Match) judgeDeploymentOrder(seat Seat) {
	k := &m.Skirmish
	if k.Initiative == Nobody {
		k.Initiative = seat
	}
	if m.ref.Forbids(armiesDeploy, seat != k.Initiative && m.undeployed(k.Initiative) && !k.outOfOrder) {
		m.illegalUnless(m.armyDoubt(), armiesDeploy, "%s deployed before %s had finished: the holder of initiative deploys every figure first",
			m.player(seat), m.player(k.Initiative))
		k.outOfOrder = true
	}
}

func (m *Match) judgeZone(p placing) {
	seat := m.Pieces[p.id].Seat
	red, hasRed := m.Map.Zone(Red.String())
	blue, hasBlue := m.Map.Zone(Blue.String())
	if !hasRed || !hasBlue {
		return
	}
	in := FaceDown
	if inZone(red, p.at) {
		in = Red
	} else if inZone(blue, p.at) {
		in = Blue
	}
	if m.side(seat).Zone == FaceDown && in != FaceDown {
		m.setZone(seat, in)
	}
	own := m.side(seat).Zone
	switch {
	case !m.ref.Forbids(deploymentZones, in == FaceDown || in != own):
	case own == FaceDown:
		m.illegal(deploymentZones, "%s deployed at %s, which is in neither deployment zone", m.name(p.id), p.at)
	case len(m.ZonePlaces(p.id, own)) == 0:
		m.unverified(deploymentZones, "The %s zone is full, and whether %s is as close to it as possible is not checked", own, m.name(p.id))
	default:
		m.illegalUnless(m.textDoubt(p.id), deploymentZones, "%s deployed at %s, outside %s's %s zone", m.name(p.id), p.at, m.player(seat), own)
	}
}
