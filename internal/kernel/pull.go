package kernel

// Pull holds a block's springs. It is described by gen/rule, and must keep the same
// fields in the same order.
type Pull struct{ Length, Give, Lead, Lag, Slack, Impulse Floats }
