// Package engine holds what Umpire's games share: rules as values, the Referee through which every rule is consulted,
// findings, and the interface that a game implements. It does no I/O and prints nothing.
//
// Start an Audit on a Game to referee sentences one by one, or use package replays to verify whole logs.
package engine
