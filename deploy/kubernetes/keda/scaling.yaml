apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: spinscope-consumer}
spec:
  scaleTargetRef: {name: spinscope-consumer}
  # One always runs: it keeps the group's offsets from expiring, and reports the lag to Prometheus.
  minReplicaCount: 1
  # A consumer beyond the number of partitions would get no work.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # A new pod builds its engine, so keep those that are up.
        scaleDown: {stabilizationWindowSeconds: 900}
  triggers:
    - type: kafka
      authenticationRef: {name: spinscope-kafka}
      metadata:
        bootstrapServers: from-the-config-map
        topic: from-the-config-map
        consumerGroup: from-the-config-map
        lagThreshold: "300"
        offsetResetPolicy: earliest
        tls: enable
        sasl: from-the-config-map
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: spinscope-kafka}
spec:
  secretTargetRef:
    - {parameter: username, name: spinscope, key: SPINSCOPE_KAFKA_USERNAME}
    - {parameter: password, name: spinscope, key: SPINSCOPE_KAFKA_PASSWORD}
