// Package uitest holds what the window's tests have in common: a few small models,
// a [Loop] in place of the main goroutine, a [Screen] that reads and clicks a test
// window as a user would, and a [Display] on which the real program runs.
package uitest
