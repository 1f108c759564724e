package result

// Detail is the data behind the charts. It is no part of the result file, and
// its slices and bins may be cut differently in another release.
type Detail struct {
	Waits    map[string]Histogram // by node, for nodes that had visits; all replications together
	Measures map[string]Histogram // what each recorded, which may be negative
	Sets     map[string]SetCounts // by collecting node
	Timeline Profile              // from time 0, so warm-up included, to the end of the run
	Cycle    *Profile             // the window folded onto a day, a week or the schedules' period; nil without a schedule or start
}

// SetCounts describes the sets that one node took, in all replications together.
type SetCounts struct {
	Sizes Histogram        // a bin's Low is a size, up to 128
	Last  map[string]int64 // by sender: the sets whose last member to be ready came from there
}

// Histogram counts the waits in one node, or the values of a measure.
type Histogram struct {
	Zero int64 // visits with no wait
	Bins []Bin // the others, rising; empty bins are left out
}

// Bin counts the values from Low up to High. It is at most 1.6% wide.
type Bin struct {
	Low, High float64
	Count     int64
}

// Profile follows the model through equal slices of time. Slice i runs from
// i×Step to (i+1)×Step.
type Profile struct {
	Step      float64
	System    Curves            // Arrivals and Population
	Nodes     map[string]Curves // Queues, Processes, Bags and Paths; Arrivals have only Arrivals
	Resources map[string]Curves // Population is the requests waiting
	Variables map[string]Curves // only Level
}

// Curves holds a series for each thing that applies; the others are nil.
type Curves struct {
	Arrivals   Series // entities that entered, per time unit
	Population Series // the average inside
	Wait       Series // the mean wait of the visits that ended in the slice
	Busy       Series // the average number of places or units at work
	Capacity   Series // the average number of places or units on shift
	Level      Series // the average of a variable, or of the stock held and not wanted
	Owed       Series // the average of the stock wanted and not held
}

// Series has an estimate across the replications for each slice.
type Series []Estimate

// Estimate is a mean with the half-width of its 95% interval.
type Estimate struct{ Mean, HalfWidth Number }
