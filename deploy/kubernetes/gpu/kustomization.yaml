# One consumer for each GPU. Needs NVIDIA's device plugin in the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
patches:
  - path: consumer.yaml
