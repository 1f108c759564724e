package phrase

import (
	"math"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func about(mean, halfWidth float64, values ...result.Number) result.Figure {
	return result.Figure{Mean: result.Number(mean), HalfWidth: result.Number(halfWidth), Values: values}
}

func TestWords(t *testing.T) {
	nan := math.NaN()
	monday := &model.Model{TimeUnit: model.Hour, Run: model.Run{Start: "Sun 06:00"}}
	for _, c := range [][2]string{
		{Number(14.249), "14.2"}, {Number(2), "2"}, {Number(1234567.8), "1,234,568"}, {Number(999.6), "1,000"},
		{Number(0.001234), "0.00123"}, {Number(-1500), "-1,500"}, {Number(0), "0"}, {Number(nan), "–"},
		{Number(1e20), "1e+20"}, {Number(math.Inf(1)), "∞"},
		{Percent(0.951), "95%"}, {Percent(0.018), "1.8%"}, {Percent(0.997), "99.7%"}, {Percent(1), "100%"},
		{Percent(0.0001), "<0.1%"}, {Percent(0.9999), ">99.9%"}, {Percent(0), "0%"}, {Percent(nan), "–"},
		{Estimate(14.237, 1.12), "14.2 ± 1.1"}, {Estimate(14.237, 0.62), "14.2 ± 0.6"}, {Estimate(14.237, nan), "14.2"},
		{Estimate(12345, 678), "12,300 ± 700"}, {Estimate(5, 1e-14), "5"}, {Estimate(-0.01, 0.5), "0.0 ± 0.5"},
		{Figure(result.Wait, about(0.0007, 0.0007), model.Minute), "<0.01 min"}, {Estimate(0.0007, 0.00004), "0.00070 ± 0.00004"},
		{Signed(result.Wait, about(-0.0007, 0.0007), model.Minute), "<0.01 min"}, {Signed(result.Lost, about(-19.6, 1.4), model.Minute), "−19.6 ± 1.4"},
		{Estimate(3, 1e-8), "3"}, {Estimate(3, 2e-5), "3"}, {Estimate(1_000_000, 40), "1,000,000 ± 40"}, {Percent(math.Inf(1)), "∞%"},
		{Amount(1, 0, "servers"), "1 server"}, {Amount(1, 0.2, "servers"), "1.00 ± 0.20 servers"},
		{Duration(1, model.Day), "1 day"}, {Duration(nan, model.Hour), "–"},
		{Rate(0.2, model.Minute), "12 / hour"}, {Rate(50, model.Second), "50 / s"}, {Rate(3, model.Day), "3 / day"},
		{Figure(result.Wait, about(14.237, 1.12), model.Minute), "14.2 ± 1.1 min"},
		{Figure(result.Utilization, about(0.951, 0.012), model.Minute), "95 ± 1%"},
		{Figure(result.Throughput, about(0.2017, 0.005), model.Minute), "12.1 ± 0.3 / hour"},
		{Figure(result.Wait, about(nan, nan), model.Minute), "–"},
		{Gap(result.Utilization, about(-0.031, 0.004), model.Minute), "3.1 ± 0.4 points"},
		{Gap(result.Utilization, about(0.0001, 0), model.Minute), "<0.1 points"},
		{Gap(result.Utilization, about(nan, nan), model.Minute), "–"},
		{Gap(result.Wait, about(-14.237, 1.12), model.Minute), "14.2 ± 1.1 min"},
		{Bound(result.WithinTarget, result.Requirement{Figure: "nodes.line.within_target", AtLeast: true, Bound: 0.905}, model.Minute), "at least 90.5%"},
		{Bound(result.Cost, result.Requirement{Figure: "system.cost", Bound: 2}, model.Minute), "at most 120 / hour"},
		{Tick(1500, 500), "1,500"}, {Tick(-0.1, 0.05), "−0.10"}, {Tick(1e-17, 0.1), "0"}, {Tick(2e10, 1e10), "2e+10"},
		{PercentTick(0.3, 0.1), "30%"}, {PercentTick(0.015, 0.005), "1.5%"}, {Number(math.Inf(-1)), "-∞"},
		{Exact(0.30000000000000004), "0.3"}, {Exact(0.00002), "0.00002"},
		{OutOf(3, 1200), "3 of 1,200"}, {Span(5, 10, model.Minute), "5 to 10 min"},
		{Time(model.Time{Value: 2}, model.Minute), "2 min"},
		{Time(model.Time{Dist: model.Triangular, Min: 3, Mode: 5, Max: 10}, model.Minute), "~6 min"},
		{Count(1, "server", "servers"), "1 server"}, {Count(1200, "row", "rows"), "1,200 rows"},
		{Clock(model.New(), 642.9), "Day 1, 10:42"}, {Clock(model.New(), 1440), "Day 2, 00:00"},
		{Clock(monday, 1.0/3), "Sun 06:20"}, {Clock(monday, 24), "Week 2, Mon 06:00"},
		{Clock(&model.Model{TimeUnit: model.Second}, 61), "Day 1, 00:01:01"}, {TimeOfDay(monday, 20), "02:00"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestChangeIsOnlyMoreThanNoise(t *testing.T) {
	before := about(14.2, 9, 4.2, 14.2, 24.2)
	for _, c := range []struct {
		after result.Figure
		text  string
		moved bool
	}{
		{about(13.12, 9, 3.1, 13.1, 23.16), "14.2 → 13.1 min", true}, // small, but in every pair
		{about(10, 9, 20, 5, 5), "14.2 → 10 min", false},
		{about(3, math.NaN(), 3), "14.2 → 3 min", false},
		{before, "14.2 → 14.2 min", false},
	} {
		if text, moved := Change(result.Wait, before, c.after, model.Minute); text != c.text || moved != c.moved {
			t.Errorf("got %q, %v; want %q, %v", text, moved, c.text, c.moved)
		}
	}
}
