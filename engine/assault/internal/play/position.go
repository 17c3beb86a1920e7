package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

// aspects are those that a Position can hold.
var aspects = []string{
	"next to activate", "winner", "threat", "hand", "credits", "XP", "influence", "villains",
	"status", "space", "damage", "strain", "wounded", "conditions", "colour", "activations", "activation tokens",
	"actions spent", "movement points", "attacking", "attack dice", "defense dice", "surges spent",
}

// Aspects lists every aspect that a Position can hold.
func Aspects() []string { return aspects }

// factList collects the facts of a Position. It leaves out what is zero or absent.
type factList []engine.Fact

func (f *factList) add(subject, aspect, value string) {
	if value != "" {
		*f = append(*f, engine.Fact{Subject: subject, Aspect: aspect, Value: value})
	}
}

func (f *factList) count(subject, aspect string, n int) {
	if n != 0 {
		f.add(subject, aspect, strconv.Itoa(n))
	}
}

// opened is the game with its opening taken as complete, so that it shows what it is waiting for.
func (m *Match) opened() *Match {
	if m.opening.done {
		return m
	}
	c := m.clone(m.ref.Aside())
	c.open(&c.said)
	return c
}

// Position implements engine.Match.
func (m *Match) Position() engine.Position {
	m = m.opened()
	position := engine.Position{Moment: m.moment(), Facts: m.facts()}
	position.Owed, position.Offered = m.awaited()
	if !m.mapless {
		position.Board = m.board()
	}
	return position
}

func (m *Match) moment() string {
	switch {
	case m.bare():
		return "a bare board"
	case m.Result.Over:
		return fmt.Sprintf("game over, in round %d", m.Round)
	case m.Phase == Setup:
		return m.Phase.String()
	}
	return fmt.Sprintf("round %d, %s", m.Round, m.Phase)
}

// awaited describes the choices that are open now: those ahead of the first automatic step.
func (m *Match) awaited() (owed, offered []string) {
	now := m.waiting
	if barrier := now.Find(func(s *step) bool { _, auto := (*s).(automatic); return auto }); barrier >= 0 {
		now.Steps = now.Steps[:barrier]
	}
	if !m.rollIsDue() {
		return now.Describe(m.describe)
	}
	a := &m.Attack
	if !a.hasRolled {
		owed = append(owed, fmt.Sprintf("%s must roll %s for %s", m.player(m.Pieces[a.By].Seat), m.AttackPool(), m.name(a.By)))
	}
	if m.defenseIsDue() {
		owed = append(owed, fmt.Sprintf("%s must roll %s for %s", m.player(m.Pieces[a.By].Seat.Opponent()), m.DefensePool(), m.name(a.On)))
	}
	return owed, nil
}

func (m *Match) facts() []engine.Fact {
	f := make(factList, 0, 2*len(m.Pieces))
	if m.Phase == ActivationPhase && !m.Result.Over {
		f.add("game", "next to activate", m.player(m.ToActivate()))
	}
	f.add("game", "winner", m.player(m.Result.Winner))
	for _, s := range m.scripts {
		if s.facts != nil {
			s.facts(m, &f)
		}
	}
	for id := 1; id < len(m.Pieces); id++ {
		m.pieceFacts(&f, ID(id))
	}
	// A script may have added to a subject that comes up again later.
	first := make(map[string]int, len(m.Pieces))
	for i := len(f) - 1; i >= 0; i-- {
		first[f[i].Subject] = i
	}
	slices.SortStableFunc(f, func(a, b engine.Fact) int { return first[a.Subject] - first[b.Subject] })
	return f
}

func (p *Piece) status() string {
	switch {
	case p.Kind == Door && p.InPlay():
		return "closed"
	case p.Kind == Door:
		return "open"
	case p.Kind == Hero && p.Status == Defeated:
		return "withdrawn"
	case p.InPlay() && p.At.Empty():
		return "in play"
	}
	return [...]string{Defeated: "defeated", Claimed: "claimed"}[p.Status]
}

func (m *Match) pieceFacts(f *factList, id ID) {
	p, g := &m.Pieces[id], m.groupOf(id)
	if g.Place != InHand {
		f.add(p.Name, "status", p.status())
	}
	f.add(p.Name, "colour", p.Colour.String())
	if !p.InPlay() {
		return
	}
	if !p.At.Empty() {
		f.add(p.Name, "space", p.At.String())
	}
	f.count(p.Name, "damage", p.Damage)
	f.count(p.Name, "strain", p.Strain)
	if p.Wounded {
		f.add(p.Name, "wounded", "yes")
	}
	f.add(p.Name, "conditions", strings.Join(conditionNames(p.Conditions), ", "))
	if m.Phase == ActivationPhase {
		f.count(p.Name, "activations", int(g.Spent))
	}
	if g.Tokens > 1 {
		f.count(p.Name, "activation tokens", int(g.Tokens))
	}
	if m.Activation.Who == id {
		f.add(p.Name, "actions spent", strconv.Itoa(m.Activation.Actions))
		f.count(p.Name, "movement points", m.Activation.Points)
	}
	if a := &m.Attack; a.Open && a.By == id {
		f.add(p.Name, "attacking", m.name(a.On))
		f.add(p.Name, "attack dice", a.Rolled.String())
		spent, _ := writeSurges(m, &sentence{Surges: a.Spent})
		f.add(p.Name, "surges spent", spent)
	}
	if a := &m.Attack; a.Open && a.On == id {
		f.add(p.Name, "defense dice", a.Defended.String())
	}
}

func conditionNames(set cards.Conditions) (names []string) {
	for c := range cards.Condition(cards.ConditionKinds) {
		if set.Has(c) {
			names = append(names, c.String())
		}
	}
	return names
}

func (m *Match) campaignFacts(f *factList) {
	var hand []string
	for i := range m.Groups {
		if g := &m.Groups[i]; g.Seat == m.Empire && g.Place == InHand {
			hand = append(hand, g.Card.Title())
		}
	}
	empire, r := m.player(m.Empire), &m.Campaign.Rewards
	f.count("game", "XP", r.XP)
	f.count(m.player(m.Rebels), "credits", r.Credits)
	f.count(empire, "threat", m.Campaign.Threat)
	f.add(empire, "hand", strings.Join(hand, ", "))
	f.count(empire, "influence", r.Influence)
	f.add(empire, "villains", strings.Join(r.Villains, ", "))
}

func (m *Match) board() *engine.Board {
	pieces := slices.Clone(m.Pieces)
	board := m.Map.Board(m.Closed, func(space grid.Space) (label string) {
		for i := range pieces {
			if p := &pieces[i]; p.At.Contains(space) && (label == "" || p.IsFigure()) {
				label = p.label()
			}
		}
		return label
	})
	for _, p := range m.InPlay {
		if shape := engine.Token; !p.At.Empty() {
			if p.IsFigure() {
				shape = engine.Figure
			}
			board.Pieces = append(board.Pieces, p.At.Piece(p.Name, shape, int(p.Seat)))
		}
	}
	if path := m.lastPath.list(); len(path) > 1 {
		board.Lines = append(slices.Clip(board.Lines), grid.PathLine(path[0], path[1:]))
	}
	if m.lastShot != noShot {
		board.Lines = append(slices.Clip(board.Lines), m.lastShot.Line())
	}
	return board
}

// label is a piece's name in three characters, for a drawing: "Dia", "St2", "IO1".
func (p *Piece) label() string {
	words := strings.Fields(strings.TrimPrefix(p.Name, "The "))
	last := words[len(words)-1]
	if _, err := strconv.Atoi(last); err != nil || len(words) == 1 {
		return words[0]
	}
	stem := []rune(words[0])
	if len(words) > 2 {
		stem = []rune{stem[0], []rune(words[1])[0]}
	}
	return string(stem[:min(len(stem), max(3-len(last), 1))]) + last
}

// Outcome implements engine.Match.
func (m *Match) Outcome() engine.Outcome {
	outcome := engine.Outcome{
		Mission: m.mission.terms.Mission, Over: m.Result.Over, Winner: m.player(m.Result.Winner), Unsure: m.Result.Unsure,
		Players: make([]engine.Player, len(m.Forces.Players)),
	}
	if m.Result.Ending != nil {
		outcome.Ending = m.Result.Ending.ID
	}
	forces := m.Forces
	for i := range forces.Players {
		player := &forces.Players[i]
		outcome.Players[i] = engine.Player{Name: player.Name, Side: player.Side.String(), Force: func() []engine.Item { return forces.Items(i) }}
	}
	for _, s := range m.scripts {
		if s.score != nil {
			s.score(m, &outcome)
		}
	}
	return outcome
}
