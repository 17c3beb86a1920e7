package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/replays"
	"example.com/umpire/replays/simulate"
)

// simulation is one run of "umpire simulate".
type simulation struct {
	plan          simulate.Plan
	game, mission string
	games         int
	seed          int64
	jobs          *int
}

func newSimulateCommand() *cobra.Command {
	s := &simulation{}
	cmd := &cobra.Command{
		Use:   "simulate (--mission NAME | --game NAME)",
		Short: "Play whole made-up games and print their logs",
		Long: `Play whole games with varied legal forces, and print them as ordinary logs. The
same seed gives the same bytes. The endings reached, and the share of the rules
that came up, go to standard error.

--faults plants mistakes of the kinds that people make, marks each one's line
"# want RULE", and plays on from it.`,
		Example: `  umpire simulate --mission Deadlock --games 100 --seed 1 > deadlock.game
  umpire simulate --game "Attack Wing" --faults 2 | umpire verify -`,
		Args: cobra.NoArgs,
		RunE: s.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&s.mission, "mission", "", "play the mission with this `NAME`, of either game")
	flags.StringVar(&s.game, "game", "", "play standard games of the game with this `NAME`")
	flags.IntVar(&s.games, "games", 1, "how many games to play")
	flags.Int64Var(&s.seed, "seed", 1, "the seed for every choice and die")
	flags.IntVar(&s.plan.Faults, "faults", 0, "how many mistakes to plant in each game")
	s.jobs = addJobsFlag(cmd)
	complete(cmd, "mission", missionNames)
	complete(cmd, "game", func() (names []string) {
		for _, game := range replays.Games() {
			names = append(names, game.Name())
		}
		return names
	})
	return cmd
}

func missionNames() (names []string) {
	for _, game := range replays.Games() {
		names = append(names, game.Missions()...)
	}
	return names
}

func (s *simulation) run(cmd *cobra.Command, _ []string) error {
	if err := errors.Join(s.settlePlan(), checkJobs(*s.jobs)); err != nil {
		return err
	}
	progress := terminal.NewProgress(cmd.ErrOrStderr())
	defer progress.Clear()
	out := bufio.NewWriter(progress.Above(cmd.OutOrStdout()))
	var coverage simulate.Coverage
	for game, err := range s.plan.Games(s.games, *s.jobs) {
		if err == nil && coverage.Games > 0 {
			err = out.WriteByte('\n')
		}
		if err == nil {
			_, err = out.WriteString(game.Log)
		}
		if err != nil {
			return errors.Join(err, out.Flush())
		}
		coverage.Add(game)
		progress.Step()
	}
	if err := out.Flush(); err != nil {
		return err
	}
	s.writeCoverage(progress.Above(cmd.ErrOrStderr()), &coverage)
	return nil
}

func (s *simulation) settlePlan() (err error) {
	const mostFaults = 100
	s.plan.Seed = uint64(s.seed)
	switch {
	case s.games < 1:
		return fmt.Errorf("--games is at least 1, not %d", s.games)
	case s.plan.Faults < 0 || s.plan.Faults > mostFaults:
		return fmt.Errorf("--faults is from 0 to %d, not %d", mostFaults, s.plan.Faults)
	case s.mission == "" && s.game == "":
		return fmt.Errorf("give --game for a standard game, or --mission with one of: %s", strings.Join(missionNames(), ", "))
	case s.mission == "":
		s.plan.Game, err = replays.FindGame(s.game)
		return err
	}
	if s.plan.Game, s.plan.Mission, err = simulate.FindMission(s.mission); err != nil || s.game == "" {
		return err
	}
	game, err := replays.FindGame(s.game)
	if err == nil && game.Name() != s.plan.Game.Name() {
		return fmt.Errorf("%s is a mission of %s, not of %s", s.plan.Mission, s.plan.Game.Name(), game.Name())
	}
	return err
}

func (s *simulation) writeCoverage(w io.Writer, coverage *simulate.Coverage) {
	exercised, missed := coverage.Rules(s.plan)
	all := len(exercised) + len(missed)
	fmt.Fprintf(w, "%s exercised %d of the %d rules that apply in play (%d%% coverage).\n",
		terminal.Count(coverage.Games, "game", "games"), len(exercised), all, 100*len(exercised)/max(all, 1))
	// After a few games most rules are still to come up, and the list would say nothing.
	if len(missed) > 0 && len(missed) <= all/4 {
		fmt.Fprintf(w, "Not exercised: %s\n", strings.Trim(fmt.Sprint(missed), "[]"))
	}
	fmt.Fprintf(w, "Endings: %s\n", tallied(coverage.Endings))
	if len(coverage.Slips) > 0 {
		fmt.Fprintf(w, "Faults planted, of %s: %s\n", terminal.Count(len(coverage.Slips), "kind", "kinds"), tallied(coverage.Slips))
	}
}

func tallied[Name ~string](counts map[Name]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s %d", name, counts[name]))
	}
	return strings.Join(parts, ", ")
}
