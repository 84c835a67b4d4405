# Trusts a private authority for Kafka: ca.crt in a Secret named spinscope-kafka-ca. List it after ../keda.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: pod.yaml
    target: {kind: Deployment|Job}
  - target: {kind: TriggerAuthentication}
    patch: |
      - op: add
        path: /spec/secretTargetRef/-
        value: {parameter: ca, name: spinscope-kafka-ca, key: ca.crt}
