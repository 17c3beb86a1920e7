package tournament

import (
	"hash/maphash"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

// Duplicate points to the earlier log of a game that was logged twice.
type Duplicate struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Differs is the first place where the two logs part, or nil if they tell the same game.
	Differs *Difference `json:"differs,omitempty"`
}

// Difference is a line of this log and the line of the earlier one that stands in its place. A line of 0 means that
// that log has ended.
type Difference struct {
	Line        int    `json:"line"`
	Text        string `json:"text"`
	EarlierLine int    `json:"earlierLine"`
	EarlierText string `json:"earlierText"`
}

// keptBytes bounds the logs that are kept for comparison: about a thousand games. Past it, only a copy of a log is
// recognised, and not a second person's account.
const keptBytes = 6 << 20

// register remembers the games seen.
type register struct {
	options replays.Options
	seed    maphash.Seed
	copies  map[uint64]place
	// pairings holds the kept logs by game, mission and players.
	pairings map[string][]*account
	kept     int
	files    []string
}

// place is small, since there is one for every game.
type place struct {
	file, line int32
}

func newRegister(options replays.Options) register {
	return register{options: options, seed: maphash.MakeSeed(), copies: map[uint64]place{}, pairings: map[string][]*account{}}
}

func (r *register) enter(report *replays.Report) *Duplicate {
	if report.Outcome == nil || len(report.Outcome.Players) == 0 || report.Events == 0 {
		return nil
	}
	text := maphash.String(r.seed, strings.TrimSpace(report.Log.Text()))
	if earlier, ok := r.copies[text]; ok {
		return &Duplicate{File: r.files[earlier.file], Line: int(earlier.line)}
	}
	if duplicate := r.compare(report); duplicate != nil {
		return duplicate
	}
	if len(r.files) == 0 || r.files[len(r.files)-1] != report.File {
		r.files = append(r.files, report.File)
	}
	r.copies[text] = place{file: int32(len(r.files) - 1), line: int32(report.Line)}
	return nil
}

func (r *register) compare(report *replays.Report) *Duplicate {
	if r.kept += len(report.Log.Text()); r.kept > keptBytes {
		r.pairings = nil
		return nil
	}
	key, this := pairing(report), newAccount(report, r.options)
	for _, earlier := range r.pairings[key] {
		if this.retells(earlier) {
			return &Duplicate{File: earlier.log.File, Line: earlier.line, Differs: this.differenceFrom(earlier)}
		}
	}
	r.pairings[key] = append(r.pairings[key], this)
	return nil
}

func pairing(report *replays.Report) string {
	var names []string
	for _, player := range report.Outcome.Players {
		names = append(names, strings.ToLower(player.Name))
	}
	slices.Sort(names)
	return strings.Join(append(names, report.Game, report.Outcome.Mission), "\n")
}

// diceRun is how many dice in a row do not fall the same way twice by chance: fewer than one time in 100,000.
const diceRun = 12

// account is one log of a game.
type account struct {
	log     *replays.Log
	options replays.Options
	line    int
	title   string
	labels  map[string]string
	players []engine.Player
	// first and last are the dice that the log starts and ends with, if it has enough.
	first, last string
	told        []replays.Line
}

func newAccount(report *replays.Report, options replays.Options) *account {
	a := &account{
		log: report.Log, options: options, line: report.Line, title: report.Title, labels: report.Labels, players: report.Outcome.Players,
	}
	var dice []byte
	for reveal := range report.Reveals.All() {
		if reveal.Die != nil {
			dice = append(dice, byte(reveal.Face))
		}
	}
	if len(dice) >= diceRun {
		a.first, a.last = string(dice[:diceRun]), string(dice[len(dice)-diceRun:])
	}
	return a
}

// retells reports whether two logs of the same pairing are of one game and not of a rematch.
func (a *account) retells(earlier *account) bool {
	agree := a.title != "" && engine.SameName(a.title, earlier.title)
	if a.log.File == earlier.log.File && !agree && a.labels["table"] == "" {
		return false
	}
	for _, key := range []string{"table", "x-round"} {
		if mine, theirs := a.labels[key], earlier.labels[key]; mine != "" && theirs != "" {
			if agree = engine.SameName(mine, theirs); !agree {
				return false
			}
		}
	}
	if a.first != "" && earlier.first != "" && !agree && a.first != earlier.first && a.last != earlier.last {
		return false
	}
	return a.first != "" && a.first == earlier.first && a.last == earlier.last || a.overlaps(earlier)
}

// overlaps compares sentences in pairs, since any two games share many single ones.
func (a *account) overlaps(other *account) bool {
	const leastPairs, shareOfShorter = 3, 0.6
	mine, theirs := a.sentences(), other.sentences()
	pairs := map[[2]string]int{}
	for i := 1; i < len(mine); i++ {
		pairs[[2]string{mine[i-1].Text, mine[i].Text}]++
	}
	shared := 0
	for i := 1; i < len(theirs); i++ {
		if pair := [2]string{theirs[i-1].Text, theirs[i].Text}; pairs[pair] > 0 {
			pairs[pair]--
			shared++
		}
	}
	return shared >= leastPairs && float64(shared) >= shareOfShorter*float64(min(len(mine), len(theirs))-1)
}

// sentences gives what happened, in the standard wording. Checks and phase headings are each writer's own choice.
func (a *account) sentences() []replays.Line {
	if a.told == nil {
		lines, _ := replays.Standard(a.log, a.options)
		a.told = slices.Clone(slices.DeleteFunc(lines, func(line replays.Line) bool {
			return line.Role != replays.Sentence || strings.HasPrefix(line.Text, "check ") || strings.HasSuffix(line.Text, " phase")
		}))
	}
	return a.told
}

func (a *account) differenceFrom(earlier *account) *Difference {
	if !sameForces(a.players, earlier.players) {
		forces := func(key string) bool {
			return !slices.Contains([]string{"game", "title", "event", "date", "table"}, key)
		}
		if difference := firstDifference(a.fields(forces), earlier.fields(forces)); difference != nil {
			return difference
		}
	}
	if difference := firstDifference(a.sentences(), earlier.sentences()); difference != nil {
		return difference
	}
	record := func(key string) bool { return key == "result" || key == "score" }
	if mine, theirs := a.fields(record), earlier.fields(record); len(mine) == len(theirs) {
		return firstDifference(mine, theirs)
	}
	return nil
}

func (a *account) fields(wanted func(key string) bool) (lines []replays.Line) {
	for line := range a.log.Lines() {
		if line.Role == replays.Header && wanted(line.Key) && !strings.HasPrefix(line.Key, "x-") {
			lines = append(lines, line)
		}
	}
	return lines
}

func sameForces(mine, theirs []engine.Player) bool {
	cards := func(players []engine.Player) (names []string) {
		for _, player := range players {
			for _, item := range player.Force() {
				names = append(names, strings.ToLower(player.Name)+"\n"+item.Name+"\n"+item.On)
			}
		}
		slices.Sort(names)
		return names
	}
	return slices.Equal(cards(mine), cards(theirs))
}

func firstDifference(mine, theirs []replays.Line) *Difference {
	for i := range max(len(mine), len(theirs)) {
		var a, b replays.Line
		if i < len(mine) {
			a = mine[i]
		}
		if i < len(theirs) {
			b = theirs[i]
		}
		if a.Key != b.Key || !engine.SameName(a.Text, b.Text) {
			return &Difference{Line: a.Number, Text: strings.TrimSpace(a.Raw), EarlierLine: b.Number, EarlierText: strings.TrimSpace(b.Raw)}
		}
	}
	return nil
}
