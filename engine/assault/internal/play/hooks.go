package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

// moment is a timing point. Its subject is the piece that it happens to, if any.
type moment uint8

const (
	// setupStarts does not come in a log that starts later. playResumes comes in its place, once the givens are read.
	setupStarts moment = iota
	playResumes
	roundStarts
	activationPhaseStarts
	// statusPhaseStarts comes before the phase's own steps, which the mode takes at statusSteps.
	statusPhaseStarts
	statusSteps
	roundEnds
	// roundOver comes once every end-of-round effect has resolved.
	roundOver

	activationStarts
	activationEnds
	// leavingSpace comes as the figure that is activating is about to move of its own will.
	leavingSpace
	// figureMoved comes after a move or a push, whose spaces Match.entered gives.
	figureMoved
	figureDeployed

	// The attacker is the subject of these. attackComing is before the target is judged, and resultsCounted is
	// after the rerolls.
	attackComing
	attackDeclared
	// attackRolled comes before the attack dice are judged, which may show what the log had left unsaid.
	attackRolled
	resultsCounted
	attackResolved

	// aboutToSuffer may change State.suffering, or wait for steps that do.
	aboutToSuffer
	damageSuffered
	// pieceDefeated comes while the piece still stands, and pieceRemoved once it has left. A hero who is only
	// wounded has the first alone. A door that opens has the second alone.
	pieceDefeated
	pieceRemoved

	moments
)

// hooks are what a mode or a mission does at each moment.
type hooks [moments]func(m *Match, subject ID)

// triggers are what an ability does at each moment, for each piece in play that bears it.
type triggers [moments]func(m *Match, bearer, subject ID)

// script is the rules that a mode or a mission adds to the base game. Any part may be left out.
type script struct {
	// setTable adds the pieces, as they stand before any choice is made.
	setTable func(*Match) error
	on       hooks
	// claim is offered each event that no step was waiting for, before its verb. It reports whether it dealt with it.
	claim func(*Match, *sentence) bool
	// mayAttack rules on an attack on an object or a neutral figure. A nil rule leaves it to the base game.
	mayAttack func(m *Match, by, target ID) (rule *engine.Rule, allowed bool)
	// locked is the rule that keeps figures from opening doors.
	locked *engine.Rule
	// rebelDoors is the rule, if any, that lets a Rebel figure ignore the doors beside it.
	rebelDoors *engine.Rule
	// exits reports whether a figure leaves the map on entering an area, and so need not be able to stop there.
	exits func(m *Match, id ID, at grid.Area) bool
	// facts adds to a Position, and givens to a position written as a log.
	facts  func(*Match, *factList)
	givens func(*Match) []string
	// score adds the scores to an outcome.
	score func(*Match, *engine.Outcome)
	// mayHaveScored says why the last event may have earned points that are not yet counted, or returns "".
	mayHaveScored func(*Match) string
	// pushes proposes the pushes that the mission allows.
	pushes func(m *Match, try func(sentence))
}

// mission is a campaign or skirmish mission.
type mission struct {
	terms army.Terms
	board func() *grid.Map
	script
	// laterPoints are the deployment points that an event makes active.
	laterPoints laterPoints
	// arrivals gives the rule that brings on each reserved card.
	arrivals map[string]*engine.Rule
	// cite adds to a fault the mission's rules that bear on it.
	cite func(*Match, *sentence, *engine.Finding)
	// deployRebel judges where a Rebel figure starts, in a mission that has no entrance.
	deployRebel func(m *Match, id ID, at grid.Area)
	// rebelsDeploy is the rule that deployRebel enforces.
	rebelsDeploy *engine.Rule
	// colourGiven judges a colour that a given puts on a token, and miscoloured reports whether the tokens show colours
	// that they cannot have.
	colourGiven func(m *Match, id ID, colour Colour)
	miscoloured func(*Match) bool
}

type laterPoints struct {
	name   string
	rule   *engine.Rule
	active func(*Match) bool
}

var (
	missions []*mission
	options  []*engine.Option
)

func addMission(added *mission) { missions = append(missions, added) }

func addOption(option *engine.Option) *engine.Option {
	options = append(options, option)
	return option
}

// Missions lists the missions by name.
func Missions() []string {
	names := make([]string, len(missions))
	for i, known := range missions {
		names[i] = known.terms.Mission
	}
	return names
}

// Options lists the disputed readings.
func Options() []*engine.Option { return options }

// fire runs what hangs on a moment: the mission, then the mode, then the figures.
func (m *Match) fire(now moment, subject ID) {
	for _, s := range m.scripts {
		if hook := s.on[now]; hook != nil && !m.Result.Over {
			hook(m, subject)
		}
	}
	listening := listeners[now]
	if listening&m.texts == 0 || m.Result.Over {
		return
	}
	for i := range m.Pieces {
		if heard := m.Pieces[i].Abilities & listening; heard != 0 && m.Pieces[i].InPlay() {
			for text := range each(heard) {
				abilities[text].on[now](m, ID(i), subject)
			}
		}
	}
}

// firing is a step that fires a moment with no subject.
type firing moment

func (f firing) run(m *Match) { m.fire(moment(f), 0) }

// listeners holds, for each moment, the abilities that it triggers.
var listeners [moments]cards.Abilities
