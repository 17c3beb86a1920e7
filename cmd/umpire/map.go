package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault"
	"example.com/umpire/replays"
)

func newMapCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "map [NAME | FILE]",
		Short: "Print an Imperial Assault map with its space names",
		Long: `Print a built-in map, or check a map file and print it in the standard form.
With no name, list the built-in maps. What is printed is itself a map file.

  .  space        | -  wall               a-z  door, named below the drawing
  ~  difficult    : .  impassable edge
  o  impassable   X    blocking space or edge`,
		Example: `  umpire map Cornered
  umpire map Tarkin > my.map    start your own from a built-in one
  umpire map my.map             check it`,
		ValidArgsFunction: cobra.FixedCompletions(assault.MapNames(), cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(assault.MapNames(), "\n"))
				return err
			}
			return printMap(cmd, strings.Join(words, " "))
		},
	}
}

func printMap(cmd *cobra.Command, name string) error {
	text, err := findMap(name, cmd.InOrStdin())
	if err != nil {
		return err
	}
	text, err = assault.FormatMap(text)
	if err != nil {
		for _, bad := range engine.InputErrors(1, err) {
			cmd.PrintErrln(terminal.Safe(fmt.Sprintf("%s:%d: %s", name, bad.Line, bad.Message)))
		}
		return statusUnreadable
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// findMap prefers a built-in map to a file of the same name, as a log does.
func findMap(name string, stdin io.Reader) (text string, err error) {
	if text, ok := assault.BuiltInMap(name); ok {
		return text, nil
	}
	if name == "-" {
		text, err = replays.ReadText(stdin)
	} else {
		text, err = replays.ReadFile(name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`):
		return "", engine.Unknown("map", name, assault.MapNames())
	case err != nil:
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}
