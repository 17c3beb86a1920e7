// Package features holds the rules of both games and of the log notation as Gherkin: a folder for each game, and a file
// for each rulebook section or card. Package steps runs them.
package features

import "embed"

// Files holds every feature, and the stock set-ups and maps that they use.
//
//go:embed */*
var Files embed.FS
