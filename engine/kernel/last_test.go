package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The timer that is set last fires just as one of the highest rank in the list does, in a short list and in the wheel.
func TestSetLastIsSetWithTheHighestRank(t *testing.T) {
	for _, count := range []int{1, 5, 500} {
		var fired [2][]Time
		for way, set := range []func(*Kernel, *Timer, Time){(*Kernel).Set, (*Kernel).SetLast} {
			k, random := new(Kernel).Init(), rand.New(rand.NewPCG(1, 2))
			timers := make([]Timer, count+1)
			timers[count].Label = Label{ID: int32(count), Rank: 1}
			again := func(t *Timer) {
				if at := k.Now() + Time(random.IntN(4*count)); t.Rank == 1 {
					set(k, t, at)
				} else {
					k.Set(t, at)
				}
			}
			for i := range timers {
				timers[i].ID = int32(i)
				again(&timers[i])
			}
			for i := range 5000 {
				next := k.Peek()
				k.Fire(next)
				fired[way] = append(fired[way], k.Now(), Time(next.ID), Time(k.Due()))
				if again(next); i%7 == 0 {
					k.Cancel(&timers[count])
					again(&timers[count])
				}
			}
		}
		if !slices.Equal(fired[0], fired[1]) {
			t.Errorf("among %d timers, the order differs", count)
		}
	}
}
