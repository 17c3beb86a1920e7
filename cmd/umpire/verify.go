package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"example.com/umpire/replays"
)

func newVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "verify PATH...", Short: "Find the illegal moves in recorded games", Args: needsPaths}
	addFormatFlag(cmd, "json")
	judging, jobs := addJudgingFlags(cmd), addJobsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		options, err := judging.options()
		if err != nil {
			return err
		}
		worst := statusClean
		verify := func(log *replays.Log) *replays.Report { return replays.Verify(log, options) }
		for report := range replays.Each(replays.Logs(paths, cmd.InOrStdin()), *jobs, verify) {
			if err := json.NewEncoder(cmd.OutOrStdout()).Encode(report); err != nil {
				return err
			}
			worst = max(worst, statusOf(report.Verdict, false))
		}
		return worst.err()
	}
	return cmd
}
