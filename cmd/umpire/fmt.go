package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/umpire/cmd/umpire/internal/render"
	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

// formatter is one run of "umpire fmt".
type formatter struct {
	write, check bool
	out          *bufio.Writer
	worst        status
	// file is the file in hand, and text its games so far, kept only to be written back.
	file       string
	text       strings.Builder
	unreadable bool
}

func newFmtCommand() *cobra.Command {
	f := &formatter{}
	cmd := &cobra.Command{
		Use:   "fmt PATH...",
		Short: "Rewrite logs in the standard wording",
		Long: `Print logs in the standard wording and layout, as UTF-8. Every line keeps its
number and its comment, and no verdict changes. Timestamps, and text above the
game: line, become comments. A game that cannot be read is printed as it is,
and --write leaves its file alone.`,
		Example: `  umpire fmt table4.game
  umpire fmt --write round2/`,
		Args: needsPaths,
	}
	judging := addJudgingFlags(cmd)
	cmd.Flags().BoolVarP(&f.write, "write", "w", false, "rewrite the files, and name those that changed")
	cmd.Flags().BoolVar(&f.check, "check", false, "change nothing; name the files that would change, and exit with 1 if there are any")
	cmd.MarkFlagsMutuallyExclusive("write", "check")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		options, err := judging.options()
		if err != nil {
			return err
		}
		f.out = bufio.NewWriter(cmd.OutOrStdout())
		for log := range replays.Logs(paths, cmd.InOrStdin()) {
			f.add(cmd, log, options)
		}
		f.endFile(cmd.ErrOrStderr())
		if err := f.out.Flush(); err != nil {
			return err
		}
		return f.worst.err()
	}
	return cmd
}

func (f *formatter) add(cmd *cobra.Command, log *replays.Log, options replays.Options) {
	// A path given twice starts again at its first line.
	if log.File != f.file || log.Holds(1) {
		f.endFile(cmd.ErrOrStderr())
		f.file = log.File
	}
	text, report := replays.Format(log, options)
	if report.Error != nil {
		f.worst, f.unreadable = statusUnreadable, true
		render.Problems(cmd.ErrOrStderr(), report)
	}
	switch {
	case f.write || f.check:
		f.text.WriteString(text)
	case terminal.Is(cmd.OutOrStdout()):
		for line := range strings.Lines(text) {
			fmt.Fprintln(f.out, terminal.Safe(strings.TrimSuffix(line, "\n")))
		}
	default:
		fmt.Fprint(f.out, text)
	}
}

func (f *formatter) endFile(stderr io.Writer) {
	if f.text.Len() > 0 && !f.unreadable {
		if err := f.settle(); err != nil {
			f.worst = statusUnreadable
			render.Error(stderr, terminal.PaletteFor(stderr), f.file, engine.InputError{Line: 1, Message: err.Error()}, "")
		}
	}
	f.text.Reset()
	f.unreadable = false
}

func (f *formatter) settle() error {
	if f.file == replays.Stdin {
		return errors.New("--write and --check need a file, not standard input")
	}
	old, err := os.ReadFile(f.file)
	switch {
	case err != nil || string(old) == f.text.String():
		return err
	case strings.HasPrefix(string(old), "\x1f\x8b"):
		return errors.New("a gzip file is not rewritten; unpack it first")
	case f.check:
		f.worst = max(f.worst, statusFaults)
	default:
		if err := replaceFile(f.file, f.text.String()); err != nil {
			return err
		}
	}
	fmt.Fprintln(f.out, terminal.Safe(f.file))
	return nil
}

// replaceFile writes beside the file and renames, so that an interrupted run cannot lose the only copy of a log.
func replaceFile(path, text string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".umpire-fmt-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Chmod(info.Mode()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
