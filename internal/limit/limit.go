// Package limit holds the bounds of a model that a later release may move.
// Package model exports those that are promised.
package limit

// The most that a model may have.
const (
	Values     = 2_000 // parameters, and as many variables
	Attributes = 100
	Measures   = 100 // and as many scores
	Groups     = 2_000
	RouteSteps = 2_000
	Causes     = 20      // of breakdown, in one Process
	Numbered   = 100_000 // places or units of one Process or resource that tells them apart
	Sites      = 500
	Distances  = 50_000
)

// ShortestNight is in seconds. A shorter time with nobody on shift is a break.
const ShortestNight = 4 * 60 * 60
