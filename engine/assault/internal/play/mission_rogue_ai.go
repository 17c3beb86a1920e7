package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/grid"
)

const rogueAI = "Rogue AI"

var (
	markedConsole = effect("ia.rogue-ai.console", droidsPack+rogueAI,
		"A figure that enters the space of the marked console, the red one at first, scores 2 victory points for its player.")
	markerMoves = prohibition("ia.rogue-ai.marker", droidsPack+rogueAI,
		"Each time that the marked console is scored, and only then, the marker moves at random to one of the other three.")
)

var consoles = []marking{
	{"red console", "red console"}, {"blue console", "blue console"}, {"green console", "green console"}, {"yellow console", "yellow console"},
}

var movesMarker, markerIsOn = new(verb), new(verb)

func init() {
	addSkirmishMission(rogueAI, grid.TarkinInitiativeLabs, script{
		on:            hooks{figureMoved: (*Match).passConsoles},
		mayHaveScored: (*Match).consoleDoubt,
		facts:         func(m *Match, f *factList) { f.add("game", "marker", m.Skirmish.Marker.String()) },
		givens: func(m *Match) []string {
			if m.Skirmish.Marker == FaceDown {
				return []string{m.say(markerIsOn, sentence{Not: true})}
			}
			return []string{m.say(markerIsOn, sentence{Colour: m.Skirmish.Marker})}
		},
	}, consoles...)

	movesMarker.define(verb{vet: inMission(rogueAI), do: (*Match).moveMarker},
		wording{"(the|) marker moves to the {colour} (console|)", "The colour turned up after a console is scored, in Rogue AI", "the marker moves to the blue console"},
		wording{pattern: "{player} (turns up|reveals) (the|) {colour} (token|)"},
		wording{pattern: "(the|) {colour} token is (revealed|turned up)"})
	markerIsOn.define(verb{
		vet: inMission(rogueAI),
		set: func(m *Match, s *sentence) error {
			m.Skirmish.Marker = s.Colour
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			marker := m.Skirmish.Marker
			if marker == FaceDown && !s.Not {
				return reply{unknown: "the log has not said where the marker went"}
			}
			return reply{holds: marker == s.Colour, actual: "it is on the " + marker.String() + " console"}
		},
	}, wording{"the marker is ((on|at) the {colour} console|unknown <not>)", "The console that scores, in Rogue AI", "the marker is on the red console"},
		wording{pattern: "(the|) {colour} console is marked"})
}

// entry is how sure it is that a move entered a space.
type entry uint8

const (
	notEntered entry = iota
	mayHaveEntered
	surelyEntered
)

func (m *Match) passConsoles(id ID) {
	k, seat := &m.Skirmish, m.Pieces[id].Seat
	for colour := Red; colour <= Yellow && seat != Nobody; colour++ {
		tokens := m.family(consoles[colour-Red].title)
		if tokens == nil || colour != k.Marker && (k.Marker != FaceDown || colour == k.lastMarker) {
			continue
		}
		switch how := m.entryInto(id, m.Pieces[tokens[0]].At); {
		case how == surelyEntered && colour == k.Marker:
			m.scoreConsole(seat, colour)
			m.offer(seat, turningUp{seat: seat})
			return
		case how != notEntered:
			m.offer(seat, turningUp{seat: seat, unscored: colour, entered: how == surelyEntered})
			return
		}
	}
}

// entryInto reports whether the move just made entered a space. A move that names no path took a cheapest one, and
// those may differ.
func (m *Match) entryInto(id ID, space grid.Area) entry {
	end, path := m.Pieces[id].At, m.lastPath.list()
	onPath := slices.ContainsFunc(m.entered(id), space.Overlaps)
	switch {
	case len(path) == 0 && end.Overlaps(space):
		return surelyEntered
	case len(path) == 0 || !near(path[0], space, int8(len(path))):
		return notEntered
	case path[0].Overlaps(space) && !slices.ContainsFunc(path, func(at grid.Area) bool { return !at.Overlaps(space) }):
		return notEntered
	case end.Overlaps(space) || slices.ContainsFunc(m.said.Places.list(), space.Overlaps):
		return surelyEntered
	case path[0].Overlaps(space):
		return notEntered
	}
	mover, _ := m.moverFor(id, false)
	mover.Area = path[0]
	way := append(slices.Clone(m.said.Places.list()), end)
	cheapest, _, _ := m.Map.Cost(mover, m.scene(), way...)
	if !onPath {
		if through, _, ok := m.Map.Cost(mover, m.scene(), space, end); ok && through == cheapest && len(way) == 1 {
			return mayHaveEntered
		}
		return notEntered
	}
	// If a hostile figure on the space would make the move dearer, every cheapest path goes through it.
	obstructed := m.scene()
	obstructed.Figures = append(slices.Clone(obstructed.Figures), grid.Figure{Area: space, Side: grid.Side(m.Pieces[id].Seat.Opponent())})
	if around, _, _ := m.Map.Cost(mover, obstructed, way...); around > cheapest {
		return surelyEntered
	}
	return mayHaveEntered
}

func (m *Match) scoreConsole(seat Seat, colour Colour) {
	const points = 2
	m.score(seat, points, markedConsole)
	m.Skirmish.Marker, m.Skirmish.lastMarker = FaceDown, colour
}

// turningUp is the drawing of the marker's next colour.
type turningUp struct {
	seat Seat
	// unscored is the console that may have been scored, if the move does not show that it was. The draw then does.
	unscored Colour
	entered  bool
}

func (turningUp) wants(_ *Match, s *sentence) bool { return s.verb == movesMarker }

func (t turningUp) take(m *Match, s *sentence) bool {
	if t.unscored != FaceDown {
		m.scoreConsole(t.seat, t.unscored)
	}
	m.ref.Acting(m.player(t.seat))
	m.moveMarker(s)
	return false
}

func (t turningUp) lapse(m *Match) {
	const doubt = "the log does not say where the marker went"
	if t.unscored == FaceDown {
		m.ref.Unverified(markerMoves, "The log does not say where the marker went: write \"the marker moves to the ... console\"").By(m.player(t.seat))
	} else if t.entered {
		m.doubtPoints(t.seat, doubt)
		m.Skirmish.lastMarker = FaceDown
	}
}

func (turningUp) describe(*Match) string { return "say which console the marker moves to" }

func (turningUp) propose(_ *Match, try func(*verb, sentence)) {
	for colour := Red; colour <= Yellow; colour++ {
		try(movesMarker, sentence{Colour: colour})
	}
}

// consoleDoubt says why the move just made may have scored.
func (m *Match) consoleDoubt() string {
	if m.waiting.Find(func(s *step) bool { t, ok := (*s).(turningUp); return ok && t.unscored != FaceDown }) >= 0 {
		return "the log does not show whether the move entered the marked console"
	}
	return ""
}

func (m *Match) moveMarker(s *sentence) {
	k := &m.Skirmish
	switch {
	case m.ref.Forbids(markerMoves, k.Marker != FaceDown):
		m.illegalUnless(m.unplacedDoubt(m.Pieces[m.Activation.Who].Seat), markerMoves,
			"The marker left the %s console, but no figure has entered that space", k.Marker).Citing(markedConsole)
	case m.ref.Forbids(markerMoves, s.Colour == k.lastMarker):
		m.illegal(markerMoves, "The marker cannot stay on the %s console: it moves to one of the other three", s.Colour)
	}
	k.Marker = s.Colour
	m.ref.Revealed(m.player(m.Pieces[m.Activation.Who].Seat), "the "+s.Colour.String()+" token")
}
