# Scales the consumers on Kafka's lag. Needs KEDA in the cluster.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [scaling.yaml]
replacements:
  - source: {kind: ConfigMap, name: spinscope, fieldPath: data.SPINSCOPE_KAFKA}
    targets: [{select: {kind: ScaledObject}, fieldPaths: [spec.triggers.0.metadata.bootstrapServers]}]
  - source: {kind: ConfigMap, name: spinscope, fieldPath: data.SPINSCOPE_KAFKA_TOPIC}
    targets: [{select: {kind: ScaledObject}, fieldPaths: [spec.triggers.0.metadata.topic]}]
  - source: {kind: ConfigMap, name: spinscope, fieldPath: data.SPINSCOPE_KAFKA_GROUP}
    targets: [{select: {kind: ScaledObject}, fieldPaths: [spec.triggers.0.metadata.consumerGroup]}]
  - source: {kind: ConfigMap, name: spinscope, fieldPath: data.KEDA_SASL}
    targets: [{select: {kind: ScaledObject}, fieldPaths: [spec.triggers.0.metadata.sasl]}]
