package play

import (
	"iter"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// shipID counts the ships from 1, in the order of the header.
type shipID uint8

type shipSet uint32

func (s shipSet) has(id shipID) bool { return s&(1<<id) != 0 }
func (s *shipSet) add(id shipID)     { *s |= 1 << id }
func (s *shipSet) remove(id shipID)  { *s &^= 1 << id }

type cloak uint8

const (
	uncloaked cloak = iota
	greenCloak
	redCloak
)

// token is a kind of token that a ship can hold several of.
type token uint8

const (
	evadeToken token = iota
	stationsToken
	scanToken
	powerToken
	droneToken
	missionToken
	tokenKinds
)

var tokenNames = [tokenKinds]string{"evade", "battle stations", "scan", "auxiliary power", "drone", "mission"}

func (t token) String() string { return tokenNames[t] }

type ship struct {
	printed *cards.Card
	name    string
	id      shipID
	seat    int
	// card, captain and admiral are the ship's own cards. The last two are 0 if it has none.
	card, captain, admiral cardID
	// hooks covers every card with hooks that the ship has had.
	hooks span

	pose geometry.Pose
	// placed is set while the pose is known, and slack is how much less exactly than usual.
	placed, deployed bool
	slack            float64

	active, disabled int
	// damage counts all damage cards. Of those, faceUp are face up, and seen are known to be of a kind.
	damage       int
	faceUp, seen [cards.DamageKinds]uint8
	// silenced is set once a Communications Failure has taken effect, and coreSealed once a Warp Core Breach is repaired.
	silenced, coreSealed bool

	tokens [tokenKinds]int
	lock   shipID
	cloak  cloak
	bonds  [tetherKinds]bond
	// ahead holds the ships over which this one is known to have initiative, where the fleets' costs do not say.
	ahead shipSet
	// givenSkill is one more than a Skill that the log gave the captain, or 0.
	givenSkill int

	destroyed, fled bool
	// leftBy holds the edges that it surely crossed as it fled.
	leftBy geometry.Edges
	// lastShot is set on a destroyed ship that may still make its attack.
	lastShot bool
	turn     turn

	// unsure says why the ship's shields and damage may not be what the engine has.
	unsure string
	// mysterious is set if a card of unknown text has ever borne on the ship, and noted once that has been reported.
	// meddler is the last such card used by it or on it.
	mysterious, noted, shieldsGiven bool
	meddler                         cardID
	meddledIn                       int

	damageTrail, tokenTrail trail
	// teamRule is the rule under which the ship has lost a member of its Away Team.
	teamRule *engine.Rule
}

// turn is what a ship has done in this round.
type turn struct {
	// skill orders the ship in this phase, and skillRule is why it is not the printed one.
	skill     int
	skillRule *engine.Rule
	// capped and slowed are the limits under which the dial was set.
	capped [tetherKinds]answer
	slowed bool

	moved, flewGreen bool
	// excused is set once the ship's place in this phase's order has drawn a finding, and overdue once its move has.
	excused, overdue bool
	// hasty is set once the ship has been found acting before its move.
	hasty                bool
	overlapped, grounded answer

	acted bool
	// spare is a card that could have made the ship's normal action a free one.
	spare cardID
	// perhapsFree is a card whose action was taken as free, on a condition that the log does not settle.
	perhapsFree cardID
	// crewActions are those granted in place of the normal action, under the rule delegate.
	crewActions int
	delegate    *engine.Rule
	actions     actionSet
	// lastAction is the action just taken, if it was a standard one.
	lastAction cards.Actions

	// slipped is the rule under which a grapple let the ship go, which explains the dice that it has back.
	slipped *engine.Rule

	attacked bool
	// forwent is the rule under which the ship gave up its attack.
	forwent *engine.Rule

	// raised and dropped are the shields and the cloak that the End Phase changed, in case the log says otherwise.
	raised    int
	dropped   cloak
	keepsDown bool
	// earned counts the Mission Tokens that came as the End Phase began.
	earned int
}

func (s *ship) String() string { return s.name }

func (s *ship) lost() bool { return s.destroyed || s.fled }

// onTable reports whether the ship's model is in the play area.
func (s *ship) onTable() bool { return !s.lost() || s.lastShot }

func (s *ship) gain(kind token, n int, rule *engine.Rule) {
	s.tokens[kind] = max(s.tokens[kind]+n, 0)
	s.tokenTrail.add(rule)
}

// disableShields disables up to n active shields.
func (s *ship) disableShields(n int, rule *engine.Rule) {
	n = min(n, s.active)
	s.active, s.disabled = s.active-n, s.disabled+n
	s.damageTrail.add(rule)
}

// repairShield brings back one destroyed shield.
func (m *Match) repairShield(s *ship, rule *engine.Rule) {
	if s.active+s.disabled >= s.printed.Shields {
		return
	}
	s.active++
	s.damageTrail.add(rule)
	if m.shieldsJammed(s) != no {
		s.unsure = "no ruling says whether a shield repaired on a ship that cannot raise its shields is active"
	}
}

func (m *Match) ship(id shipID) *ship { return &m.ships[id] }

// allShips yields every ship of the game, and shipsOnTable those in the play area.
func (m *Match) allShips() iter.Seq[*ship] {
	return func(yield func(*ship) bool) {
		for i := 1; i < len(m.ships) && yield(&m.ships[i]); {
			i++
		}
	}
}

func (m *Match) shipsOnTable() iter.Seq[*ship] {
	return func(yield func(*ship) bool) {
		for i := 1; i < len(m.ships); i++ {
			if s := &m.ships[i]; s.onTable() && !yield(s) {
				return
			}
		}
	}
}

func (m *Match) host(s *ship) cards.Host {
	host := cards.Host{Ship: s.printed}
	if s.captain != 0 {
		host.Captain = m.card(s.captain).Card
	}
	return host
}
