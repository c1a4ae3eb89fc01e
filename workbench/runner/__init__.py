"""The stage contract, the queue and the executors."""
