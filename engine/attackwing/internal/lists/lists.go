// Package lists reads the fleets that the Space Dock and Utopia builders save, and has package fleet judge them.
package lists

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/fleet"
)

// maxSize is the largest file of lists, in bytes: room for about two thousand Space Dock squads.
const maxSize = 4 << 20

// maxCost bounds a number that a list states, so that sums cannot overflow.
const maxCost = 9999

// reader gathers the fleets of one file, and the errors in those that cannot be read.
type reader struct {
	pool   *fleet.Pool
	fleets []fleet.Fleet
	errs   []error
}

// Read judges every list in a builder's file or link. It returns engine.ErrOtherGame if the text is in no format of
// this game. The lists that could be read are returned even with an error.
func Read(text string, limits engine.Limits) ([]engine.List, error) {
	format := formatOf(text)
	switch {
	case format == nil:
		return nil, engine.ErrOtherGame
	case len(text) > maxSize:
		return nil, engine.ErrorAt(1, fmt.Errorf("a file of lists may be at most %d MiB", maxSize>>20))
	}
	terms := fleet.Roster{}
	if err := applyLimits(&terms, limits); err != nil {
		return nil, err
	}
	r := &reader{}
	r.pool, _ = limits.Cards.(*fleet.Pool)
	format(r, text)
	var judged []engine.List
	for _, f := range r.fleets {
		roster, name := terms, f.Player
		f.Player = cmp.Or(name, "The list")
		roster.Fleets = []fleet.Fleet{f}
		list := judge(&roster)[0]
		list.Name = name
		for i := range list.Findings {
			list.Findings[i].Player = ""
		}
		judged = append(judged, list)
	}
	return judged, errors.Join(r.errs...)
}

func formatOf(text string) func(*reader, string) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "{"), strings.HasPrefix(start, "["):
		if strings.Contains(text, `"ships"`) {
			return (*reader).json
		}
	case utopiaTotal().MatchString(text):
		return (*reader).utopiaText
	case spaceDockTotal().MatchString(text):
		return (*reader).spaceDockText
	case utopiaLink().MatchString(text):
		return (*reader).utopiaLinks
	case isIDList(text):
		return (*reader).idList
	}
	return nil
}

// InHeader judges each player's force in a log's header. Limits that are set replace the header's own.
func InHeader(setup engine.Setup, limits engine.Limits) ([]engine.List, error) {
	if limits.Cards != nil {
		setup.Cards = limits.Cards
	}
	roster, err := fleet.Read(setup)
	if err != nil {
		return nil, err
	}
	if roster.Mission != fleet.Standard {
		roster.Points, roster.Tournament = 0, nil
	}
	if err := applyLimits(roster, limits); err != nil {
		return nil, err
	}
	return judge(roster), nil
}

func applyLimits(roster *fleet.Roster, limits engine.Limits) (err error) {
	roster.Listing, roster.Points = true, cmp.Or(limits.Points, roster.Points)
	if limits.Tournament != "" {
		roster.Tournament, err = fleet.TournamentNamed(limits.Tournament)
	}
	return err
}

// judge gives each fleet the findings on its own lines.
func judge(roster *fleet.Roster) []engine.List {
	ref := engine.NewReferee()
	roster.Judge(ref)
	judged := make([]engine.List, len(roster.Fleets))
	for i := range roster.Fleets {
		f := &roster.Fleets[i]
		judged[i] = engine.List{Name: f.Player, Line: f.Line, Cost: f.Sure(), Items: f.Items(), Findings: []engine.Finding{}}
	}
	findings := ref.Findings()
	slices.SortStableFunc(findings, func(a, b engine.Finding) int { return a.Line - b.Line })
	owner := 0
	for _, finding := range findings {
		for owner+1 < len(judged) && judged[owner+1].Line <= finding.Line {
			owner++
		}
		judged[owner].Findings = append(judged[owner].Findings, finding)
	}
	return judged
}

// draft is one fleet being read.
type draft struct {
	fleet.Fleet
	pool *fleet.Pool
	// inSideboard says that the cards being read go to the sideboard, not to the last ship.
	inSideboard bool
	errs        []error
	abandoned   bool
}

func (r *reader) start(name string, line int) *draft {
	return &draft{Fleet: fleet.Fleet{Player: name, Line: line}, pool: r.pool}
}

// finish keeps a fleet, unless any of it could not be read.
func (r *reader) finish(d *draft) {
	if len(d.errs) == 0 && len(d.Ships) == 0 {
		d.fail(d.Line, errors.New("the list has no ships"))
	}
	if r.errs = append(r.errs, d.errs...); len(d.errs) == 0 {
		r.fleets = append(r.fleets, d.Fleet)
	}
}

func (r *reader) fail(line int, err error) { r.errs = append(r.errs, engine.ErrorAt(line, err)) }

// maxErrors is how many errors are reported in one list.
const maxErrors = 20

func (d *draft) fail(line int, err error) {
	if !d.hopeless() {
		d.errs = append(d.errs, engine.ErrorAt(line, err))
	}
}

func (d *draft) hopeless() bool { return d.abandoned || len(d.errs) >= maxErrors }

// add puts a card where its type belongs.
func (d *draft) add(e fleet.Entry) {
	switch role := fleet.RoleOf(e.Card); {
	case role == fleet.AsShip && len(d.Ships) == fleet.MaxShips:
		d.overflow(e.Line, fleet.MaxShips, "ships")
	case role == fleet.AsShip:
		d.Ships, d.inSideboard = append(d.Ships, fleet.Ship{Entry: e}), false
	case len(d.Resources) == fleet.MaxUpgrades, len(d.Sideboard) == fleet.MaxUpgrades:
		d.overflow(e.Line, fleet.MaxUpgrades, "resources or sideboard cards")
	case role == fleet.AsResource:
		d.Resources = append(d.Resources, e)
	case d.inSideboard:
		d.Sideboard = append(d.Sideboard, e)
	case len(d.Ships) == 0:
		d.fail(e.Line, fmt.Errorf("%.60q is listed before any ship", e.Card.Name))
	case d.Ships[len(d.Ships)-1].Assigned() == fleet.MaxUpgrades:
		d.overflow(e.Line, fleet.MaxUpgrades, "cards on one ship")
	default:
		d.Ships[len(d.Ships)-1].Assign(e)
	}
}

// overflow gives a list up, since all that follows would pass the same limit.
func (d *draft) overflow(line, most int, what string) {
	d.fail(line, fmt.Errorf("a list may have at most %d %s", most, what))
	d.abandoned = true
}
