"""What the front ends can do. Each takes a request and returns data, and prints nothing."""
