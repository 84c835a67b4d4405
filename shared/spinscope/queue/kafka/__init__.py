"""The queue on Apache Kafka, and a one-node broker to try it with."""
