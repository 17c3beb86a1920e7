package play

import (
	"errors"
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/few"
)

const bothPacks = "BT-1 and 0-0-0 Villain Pack and The Grand Inquisitor Villain Pack, "

var (
	wholeGroup = effect("ia.attachment.whole-group", bothPacks+"Skirmish Attachments",
		"An attachment's abilities belong to every figure of the group that bears it.")
	packMissions = prohibition("ia.pack.skirmish-missions", bothPacks+"Setup Changes",
		"Each pack adds two skirmish missions. Both are played on that pack's map, and each uses only the tokens of its own letter.")
)

// seats are the two players of a skirmish.
var seats = [...]Seat{1, 2}

// Skirmish is the state of a skirmish.
type Skirmish struct {
	// Initiative is Nobody until the log has shown who holds it.
	Initiative Seat
	// Sides is indexed by Seat.
	Sides [len(seats) + 1]Side
	// Marker is the colour of the console that Rogue AI has marked, or FaceDown while the log has not said.
	Marker     Colour
	TimeCalled bool

	// lastMarker is the console that the marker has just left.
	lastMarker Colour
	// opener is set while the next player to take a turn shows who holds initiative.
	opener bool
	// outOfOrder is set once a finding has said that the armies are deploying in the wrong order.
	outOfOrder bool
	// terminals never changes once the table is set.
	terminals []ID
	// armed is the figure that has added its weapon's die in this activation, and sighting the one whose next attack
	// sees through figures.
	armed, sighting ID
	// lastPlacer put down the latest weapon, and unseenWeapon adds a die of unknown colour to the attack in progress.
	lastPlacer   Seat
	unseenWeapon ID
}

// Side is one player's part of a skirmish.
type Side struct {
	Points int
	// Zone is the colour of the deployment zone, or FaceDown while the log has not shown it.
	Zone Colour
	Deck Deck

	// pointsWhy is the rule that last scored, and pointsDoubt why the total may be wrong.
	pointsWhy   *engine.Rule
	pointsDoubt string
}

// copyFrom makes the state an independent copy of another, reusing its own room.
func (s *Skirmish) copyFrom(other *Skirmish) {
	room := [...][]Seen{nil, s.Sides[1].Deck.Seen, s.Sides[2].Deck.Seen}
	*s = *other
	for _, seat := range seats {
		s.Sides[seat].Deck.Seen = few.Refill(room[seat], other.Sides[seat].Deck.Seen)
	}
}

// skirmishWords is the parts of a sentence that only a skirmish or an Agenda card has.
type skirmishWords struct {
	Rival   Seat
	Command *cards.Command
	Agenda  *cards.Agenda
	// Commands are the cards that a list names. The sentence's number counts those that it does not.
	Commands []*cards.Command
	Pile     Pile
	// Heals marks the recovery of damage, and Cures the discarding of the sentence's condition.
	Heals, Cures bool
	// Load is the title of a token that is named only by its kind.
	Load string
}

var skirmishMode script

func init() {
	skirmishMode = script{
		setTable: (*Match).musterSkirmish,
		on: hooks{
			setupStarts:           func(m *Match, _ ID) { m.startSkirmish() },
			playResumes:           func(m *Match, _ ID) { m.resumeSkirmish() },
			activationPhaseStarts: func(m *Match, _ ID) { m.openRound() },
			activationStarts:      func(m *Match, id ID) { m.beginTurn(m.Pieces[id].Seat) },
			statusPhaseStarts:     func(m *Match, _ ID) { m.endRoundEffects() },
			statusSteps:           func(m *Match, _ ID) { m.readyAndDraw() },
			roundEnds:             func(m *Match, _ ID) { m.finishIfTimeIsUp() },
			roundOver:             func(m *Match, _ ID) { m.handOverInitiative() },
			aboutToSuffer:         (*Match).offerDiscard,
			pieceDefeated:         (*Match).offerRedraws,
			pieceRemoved: func(m *Match, id ID) {
				m.dropLoad(id)
				m.scoreDefeat(id)
			},
		},
		claim: (*Match).claimDeployment, facts: (*Match).skirmishFacts, givens: (*Match).skirmishGivens, score: (*Match).finalScores,
	}
	aspects = append(aspects, "initiative", "victory points", "zone", "cards in hand", "cards in deck", "discard pile", "cards in play",
		"exhausted", "carrying", "marker", "time")
	for _, mission := range [...]string{"Rogue AI", "Abandoned Research", "True Data"} {
		exampleHeaders = append(exampleHeaders, "game: Imperial Assault\nmission: "+mission+
			"\nplayer: Home\narmy: BT-1, 0-0-0, Trusted Ally\nattach: Trusted Ally to 0-0-0"+
			"\nplayer: Visitor\narmy: The Grand Inquisitor, Stormtrooper, Imperial Officer")
	}
}

func (t *Table) skirmish() bool { return t.Forces.Mode == army.Skirmish }

func (t *Table) force(seat Seat) *army.Player { return &t.Forces.Players[seat-1] }

func (m *Match) side(seat Seat) *Side { return &m.Skirmish.Sides[seat] }

// inSkirmish rejects a sentence that means nothing in any other game.
func inSkirmish(m *Match, _ *sentence) error {
	if !m.skirmish() {
		return errors.New("that belongs in a skirmish, and this game is not one")
	}
	return nil
}

// inMission rejects a sentence that means something in one mission only.
func inMission(name string) func(*Match, *sentence) error {
	return func(m *Match, _ *sentence) error {
		if m.mission.terms.Mission != name {
			return fmt.Errorf("that belongs in the mission %s", name)
		}
		return nil
	}
}

// musterSkirmish puts both armies in play, at no place yet.
func (m *Match) musterSkirmish() error {
	for _, seat := range seats {
		m.side(seat).Deck = Deck{Hidden: openingHand, size: army.DeckSize}
		if listed := &m.force(seat).Deck; listed.Stated() {
			m.side(seat).Deck.size = len(listed.Cards)
		}
		if err := m.musterArmy(seat); err != nil {
			return err
		}
	}
	return m.addTerminals()
}

func (m *Match) musterArmy(seat Seat) error {
	listed := m.force(seat).Army
	for at, entry := range listed {
		if entry.Card.Upgrade {
			continue
		}
		if err := m.room(groupSize(entry.Card) + 1); err != nil {
			return err
		}
		g := &m.Groups[m.addGroup(entry.Card, seat, Deployed)]
		for id := range g.Figures {
			// A group of unknown size has only the figures that the log shows.
			if id == g.First || !entry.Card.Unknown.Has(cards.NoNumbers) {
				m.put(id, grid.Area{})
			}
			m.endow(id, m.upgradeText(listed, at, id == g.First))
		}
	}
	return nil
}

// upgradeText is what an army's upgrades give a figure of one of its groups. An upgrade that is on no group, and whose
// text we do not model, may have changed any figure.
func (m *Match) upgradeText(listed []army.Group, at int, first bool) (text cards.Abilities) {
	for _, entry := range listed {
		switch {
		case !entry.Card.Upgrade:
		case entry.Host == at && (first || m.ref.Applies(wholeGroup)):
			text |= entry.Card.Abilities
		case entry.Host == army.NoHost:
			text |= entry.Card.Abilities & cards.Texts(cards.Unmodelled)
		}
	}
	return text
}

// attachments calls a function with each of the cards that a group bears.
func (m *Match) attachments(id GroupID, yield func(*cards.Deployment)) {
	seat, place := m.Groups[id].Seat, 0
	for _, earlier := range m.Groups[:id] {
		if earlier.Seat == seat {
			place++
		}
	}
	listed := m.force(seat).Army
	for at, entry := range listed {
		if entry.Card.Upgrade {
			continue
		}
		if place--; place == -1 {
			for _, upgrade := range listed {
				if upgrade.Host == at && upgrade.Card.Upgrade {
					yield(upgrade.Card)
				}
			}
		}
	}
}

// armyDoubt names a card of either army whose text we do not model, and which may have scored or drawn cards.
func (m *Match) armyDoubt() string {
	for _, seat := range seats {
		for _, entry := range m.force(seat).Army {
			if entry.Card.Abilities.Has(cards.Unmodelled) {
				return entry.Card.Title() + " has text that is not modelled"
			}
		}
	}
	return ""
}

// marking is the tokens of one title, and the point of the map that places them.
type marking struct{ title, point string }

// addSkirmishMission adds a mission whose tokens stand at points of its map.
func addSkirmishMission(name string, board func() *grid.Map, rules script, markings ...marking) {
	rules.setTable = func(m *Match) error {
		own, isBuiltIn := grid.BuiltIn(m.Map.Name)
		if wrong := isBuiltIn && own == m.Map && own != board(); m.ref.Forbids(packMissions, wrong) {
			m.ref.Illegal(packMissions, "%s is played on %s, not on %s", name, board().Name, m.Map.Name)
		} else if !wrong && m.Map != board() {
			points := map[string]int{}
			for _, tokens := range markings {
				points[tokens.point] = 1
			}
			if err := m.needs(points); err != nil {
				return err
			}
		}
		for _, tokens := range markings {
			if err := m.addTokens(tokens.title, Token, unbreakable, m.Map.Point(tokens.point)); err != nil {
				return err
			}
		}
		m.Skirmish.Marker = Red
		return nil
	}
	addMission(&mission{terms: army.Terms{Mode: army.Skirmish, Mission: name}, board: board, script: rules})
}
