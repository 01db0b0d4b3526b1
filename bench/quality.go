package main

// judge has each gauge measure a world after its last step, and add its figures.
func judge[W any, G ~func(W, quality)](w W, gauges []G) quality {
	q := quality{}
	for _, g := range gauges {
		g(w, q)
	}
	return q
}

// summarise adds the mean and the greatest of some values, as two figures.
func (q quality) summarise(name string, values []float64) {
	q[name+"_mean"], q[name+"_max"] = meanAndMax(values)
}

func meanAndMax(values []float64) (mean, most float64) {
	for _, v := range values {
		mean += v / float64(len(values))
		most = max(most, v)
	}
	return mean, most
}
