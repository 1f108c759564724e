package result

// Warmup is the advice on how much of a run's start to leave out.
type Warmup struct {
	Time   Number `json:"time"`   // the warm-up to use; null if none is suggested
	Advice string `json:"advice"` // in sentences, also when there is no Time

	// The plot. Slice i runs from i×Step to (i+1)×Step. There are no slices if
	// the model starts empty by design.
	Step       float64  `json:"step"`
	Population Series   `json:"population"` // the average number of entities present
	MSER       []Number `json:"mser"`       // the statistic with the first i slices left out; shorter than Population
}

// Theory holds what queueing theory says exactly about a model in the long run.
type Theory struct {
	Parts []Solution `json:"parts"` // the whole system, then each Process and Bag
}

// Solution is the exact figures of one part of a model, or why there are none.
type Solution struct {
	Node    string  `json:"node,omitempty"`    // empty for the whole system
	Formula string  `json:"formula,omitempty"` // such as "M/M/3" or "Jackson network"
	Exact   []Exact `json:"exact,omitempty"`
	WhyNot  string  `json:"why_not,omitempty"` // a sentence
}

// Exact is the true long-run value of the figure at a path; see [Result.Find].
type Exact struct {
	Figure string  `json:"figure"`
	Value  float64 `json:"value"`
}
