// Package replays reads logs of games and referees them.
//
// Logs and Read cut their input into one Log for each game, Verify turns a Log into a Report, and Each spreads that
// work over the processors without changing its order. Open steps through a game a line at a time.
package replays
