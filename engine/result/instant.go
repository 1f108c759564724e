package result

import (
	"bytes"
	"strconv"
)

// Instant is an exact time, in billionths of the model's time unit.
type Instant int64

// NotReached stands for a moment that did not come, such as the Ready of an
// entity that gave up before it was ready.
const NotReached Instant = -1

const billion = 1_000_000_000

// Units is the time in the model's time unit.
func (t Instant) Units() float64 { return float64(t) / billion }

// Append adds the exact decimal form of the time, or nothing for NotReached.
func (t Instant) Append(text []byte) []byte {
	if t < 0 {
		return text
	}
	text = strconv.AppendInt(text, int64(t/billion), 10)
	if t%billion == 0 {
		return text
	}
	// The added billion keeps the leading zeros; its 1 becomes the point.
	point := len(text)
	text = strconv.AppendInt(text, int64(t%billion+billion), 10)
	text[point] = '.'
	return bytes.TrimRight(text, "0")
}

// String is the exact decimal form of the time.
func (t Instant) String() string { return string(t.Append(nil)) }
