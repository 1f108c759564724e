// Package released holds the tests that keep the program true to its release,
// commit 7b75121: its results, its exported API and its project files.
//
// Everything in testdata was made by the released code and is never made again.
// The README says what is there and how it was made.
package released
