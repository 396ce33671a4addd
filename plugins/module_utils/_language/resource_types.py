"""The resource types that ship with Heat, and the releases that have them."""

from __future__ import annotations

from typing import NamedTuple


class TypeFacts(NamedTuple):
    #: The first and the last release in which the name resolves. No last means that Heat still has it.
    first: str
    last: str | None
    #: From this release the type takes any properties, reports success and creates nothing.
    stub_from: str | None
    #: What to use instead. Unless `renames` lists the pair, its properties differ.
    substitute: str | None


# Each line is a family, then its members.
_ARRIVED = {
    "grizzly": """
        AWS::AutoScaling AutoScalingGroup LaunchConfiguration ScalingPolicy
        AWS::CloudFormation Stack WaitCondition WaitConditionHandle
        AWS::CloudWatch Alarm
        AWS::EC2 EIP EIPAssociation Instance InternetGateway NetworkInterface RouteTable SecurityGroup Subnet
        AWS::EC2 SubnetRouteTableAssocation VPC VPCGatewayAttachment Volume VolumeAttachment
        AWS::ElasticLoadBalancing LoadBalancer
        AWS::IAM AccessKey User
        AWS::RDS DBInstance
        AWS::S3 Bucket
        OS::Heat AccessPolicy HARestarter InstanceGroup
        OS::Quantum FloatingIP FloatingIPAssociation Net Port Router RouterGateway RouterInterface Subnet
        OS::Swift Container
    """,
    "havana": """
        OS::Ceilometer Alarm
        OS::Cinder Volume VolumeAttachment
        OS::Heat CWLiteAlarm
        OS::Metering Alarm
        OS::Neutron Firewall FirewallPolicy FirewallRule FloatingIP FloatingIPAssociation HealthMonitor IKEPolicy
        OS::Neutron IPsecPolicy IPsecSiteConnection LoadBalancer Net Pool Port Router RouterGateway RouterInterface
        OS::Neutron Subnet VPNService
        OS::Nova Server
    """,
    "icehouse": """
        AWS::EC2 SubnetRouteTableAssociation
        OS::Ceilometer CombinationAlarm
        OS::Heat AutoScalingGroup CloudConfig MultipartMime RandomString ResourceGroup ScalingPolicy SoftwareConfig
        OS::Heat SoftwareDeployment StructuredConfig StructuredDeployment UpdateWaitConditionHandle
        OS::Neutron MeteringLabel MeteringRule NetworkGateway PoolMember ProviderNet SecurityGroup
        OS::Nova FloatingIP FloatingIPAssociation KeyPair
        OS::Trove Instance
    """,
    "juno": """
        OS::Glance Image
        OS::Heat SoftwareComponent SoftwareDeployments StructuredDeployments SwiftSignal SwiftSignalHandle
        OS::Heat WaitCondition WaitConditionHandle
        OS::Nova ServerGroup
        OS::Sahara Cluster ClusterTemplate NodeGroupTemplate
    """,
    "kilo": """
        OS::Heat Stack
        OS::Trove Cluster
    """,
    "liberty": """
        OS::Barbican Order Secret
        OS::Ceilometer GnocchiAggregationByMetricsAlarm GnocchiAggregationByResourcesAlarm GnocchiResourcesAlarm
        OS::Cinder EncryptedVolumeType VolumeType
        OS::Designate Domain Record
        OS::Heat None SoftwareDeploymentGroup StructuredDeploymentGroup TestResource
        OS::Keystone Endpoint Group GroupRoleAssignment Project Role Service User UserRoleAssignment
        OS::Magnum BayModel
        OS::Manila SecurityService Share ShareNetwork ShareType
        OS::Mistral CronTrigger Workflow
        OS::Monasca AlarmDefinition Notification
        OS::Neutron ExtraRoute
        OS::Nova Flavor
        OS::Sahara DataSource
        OS::Zaqar Queue
    """,
    "mitaka": """
        OS::Barbican CertificateContainer GenericContainer RSAContainer
        OS::Heat ResourceChain
        OS::Keystone Region
        OS::Magnum Bay
        OS::Neutron AddressScope QoSBandwidthLimitRule QoSPolicy RBACPolicy SubnetPool
        OS::Neutron::LBaaS HealthMonitor Listener LoadBalancer Pool PoolMember
        OS::Nova HostAggregate
        OS::Sahara ImageRegistry JobBinary
        OS::Senlin Cluster Node Policy Profile Receiver
    """,
    "newton": """
        OS::Aodh Alarm CombinationAlarm GnocchiAggregationByMetricsAlarm GnocchiAggregationByResourcesAlarm
        OS::Aodh GnocchiResourcesAlarm
        OS::Cinder QoSSpecs Quota
        OS::Heat Value
        OS::Neutron::LBaaS L7Policy L7Rule
        OS::Neutron PortPair QoSDscpMarkingRule SecurityGroupRule
    """,
    "ocata": """
        OS::Aodh CompositeAlarm EventAlarm
        OS::Cinder QoSAssociation
        OS::Designate RecordSet Zone
        OS::Heat DeployedServer
        OS::Keystone Domain
        OS::Neutron FlowClassifier PortChain PortPairGroup Quota
        OS::Nova Quota
        OS::Sahara Job
        OS::Zaqar MistralTrigger SignedQueueURL Subscription
    """,
    "pike": """
        OS::Magnum Cluster ClusterTemplate
        OS::Mistral ExternalResource
        OS::Neutron Segment Trunk
        OS::Zun Container
    """,
    "queens": """
        OS::Octavia HealthMonitor L7Policy L7Rule Listener LoadBalancer Pool PoolMember
    """,
    "rocky": """
        OS::Heat Delay
    """,
    "stein": """
        OS::Blazar Host Lease
        OS::Glance WebImage
        OS::Neutron L2Gateway L2GatewayConnection
        OS::Neutron::TaaS TapFlow TapService
    """,
    "train": """
        OS::Aodh LBMemberHealthAlarm
    """,
    "ussuri": """
        OS::Ironic Port
        OS::Neutron ExtraRouteSet QoSMinimumBandwidthRule
        OS::Octavia Flavor FlavorProfile Quota
    """,
    "wallaby": """
        OS::Vitrage Template
    """,
    "zed": """
        OS::Neutron FloatingIPPortForward QoSMinimumPacketRateRule
    """,
    "2024.1": """
        OS::Aodh PrometheusAlarm
    """,
    "2025.1": """
        OS::Octavia AvailabilityZone AvailabilityZoneProfile
    """,
}
_LAST_SEEN = {"AWS::EC2::SubnetRouteTableAssocation": "havana", "OS::Heat::CWLiteAlarm": "yoga"}
_STUBBED = {
    "pike": """
        OS::Aodh CombinationAlarm
        OS::Ceilometer CombinationAlarm
    """,
    "queens": """
        OS::Heat CWLiteAlarm HARestarter
    """,
    "train": """
        OS::Designate Domain Record
    """,
    "zed": """
        OS::Magnum Bay
    """,
    "2024.1": """
        OS::Glance Image
        OS::Neutron HealthMonitor LoadBalancer Pool PoolMember
        OS::Neutron::LBaaS HealthMonitor L7Policy L7Rule Listener LoadBalancer Pool PoolMember
    """,
    "2024.2": """
        OS::Sahara Cluster ClusterTemplate DataSource ImageRegistry Job JobBinary NodeGroupTemplate
        OS::Senlin Cluster Node Policy Profile Receiver
    """,
    "2025.2": """
        OS::Monasca AlarmDefinition Notification
    """,
    "2026.2": """
        OS::Vitrage Template
    """,
}
_SUBSTITUTES = {
    "OS::Aodh::Alarm": "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    "OS::Aodh::CombinationAlarm": "OS::Aodh::CompositeAlarm",
    "OS::Designate::Domain": "OS::Designate::Zone",
    "OS::Designate::Record": "OS::Designate::RecordSet",
    "OS::Heat::SoftwareDeployments": "OS::Heat::SoftwareDeploymentGroup",
    "OS::Heat::StructuredDeployments": "OS::Heat::StructuredDeploymentGroup",
    "OS::Magnum::Bay": "OS::Magnum::Cluster",
    "OS::Magnum::BayModel": "OS::Magnum::ClusterTemplate",
    "OS::Nova::FloatingIP": "OS::Neutron::FloatingIP",
    "OS::Nova::FloatingIPAssociation": "OS::Neutron::FloatingIPAssociation",
    "OS::Ceilometer::CombinationAlarm": "OS::Aodh::CompositeAlarm",
    "OS::Glance::Image": "OS::Glance::WebImage",
    "OS::Neutron::HealthMonitor": "OS::Octavia::HealthMonitor",
    "OS::Neutron::LoadBalancer": "OS::Octavia::LoadBalancer",
    "OS::Neutron::Pool": "OS::Octavia::Pool",
    "OS::Neutron::PoolMember": "OS::Octavia::PoolMember",
    **{
        f"OS::Neutron::LBaaS::{name}": f"OS::Octavia::{name}"
        for name in ("HealthMonitor", "L7Policy", "L7Rule", "Listener", "LoadBalancer", "Pool", "PoolMember")
    },
}


def _release_by_type(table: dict[str, str]) -> dict[str, str]:
    lines = ((release, line.split()) for release, text in table.items() for line in text.strip().splitlines())
    return {f"{words[0]}::{name}": release for release, words in lines for name in words[1:]}


_STUB_FROM = _release_by_type(_STUBBED)
TYPES = {
    name: TypeFacts(first, _LAST_SEEN.get(name), _STUB_FROM.get(name), _SUBSTITUTES.get(name))
    for name, first in _release_by_type(_ARRIVED).items()
}
